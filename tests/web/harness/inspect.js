// Checks a screen: no axe violation, no small target, no sideways scroll, and no name taken for markup.

import axe from "axe-core";
import { expect } from "./expect.js";

/** The only rules that the colour scheme can change. */
const OF_COLOUR = ["color-contrast", "link-in-text-block"];

function layoutFaults() {
  const faults = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("button, input, select, summary, a, dialog[open]")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility()) continue;
    if (box.width < 43.99 || box.height < 43.99) faults.push(`${box.width} × ${box.height}: ${element.outerHTML}`);
    if (box.left < 0 || box.right > width) faults.push(`off the screen: ${element.outerHTML}`);
    if (element.matches("dialog") && element.scrollWidth > element.clientWidth)
      faults.push("the dialog scrolls sideways");
  }
  if (document.querySelector("img") || [...document.querySelectorAll("b")].some((b) => b.textContent === "x")) {
    faults.push("a name became markup");
  }
  return [
    ...faults,
    ...(document.body.textContent.match(/.*(undefined|null|NaN|\[object|native code|\{\w+\}).*/g) ?? []),
  ];
}

async function violations(rules) {
  const { violations } = await window.axe.run({ ...rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Checks the screen in light and dark. With SHOTS set to a folder, it also leaves pictures there. */
export async function inspect(phone, name) {
  const { page } = phone;
  await phone.ready();
  expect(await page.evaluate(layoutFaults), name).toStrictEqual([]);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // axe cannot judge text on a gradient, so all of the felt is made as light as its lightest spot.
  await page.evaluate(() => (document.getElementById("app").style.background = "var(--lamp)"));
  for (const [colorScheme, rules] of [
    ["dark", { runOnly: OF_COLOUR }],
    ["light", {}],
  ]) {
    await page.emulateMedia({ colorScheme });
    await shoot(phone, `${name}-${colorScheme}`);
    expect(await page.evaluate(violations, rules), `${name}, ${colorScheme}`).toStrictEqual([]);
  }
}

export async function shoot(phone, name) {
  if (process.env.SHOTS) await phone.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

/** Without a scroll, each of `parts` is whole on the screen and under nothing else. */
export async function inSight(phone, parts, least, name) {
  await phone.settled();
  await expect.poll(() => parts.count(), name).toBeGreaterThanOrEqual(least);
  await phone.page.evaluate(() => scrollTo(0, 0));
  await shoot(phone, name);
  const hidden = await parts.evaluateAll((all) =>
    all
      .filter((it) => {
        const { left, right, top, bottom } = it.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => !it.contains(document.elementFromPoint((left + right) / 2, y)));
      })
      .map((it) => it.textContent),
  );
  expect(hidden, name).toStrictEqual([]);
}
