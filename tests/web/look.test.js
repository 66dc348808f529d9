// The page has one look: its sheets take every colour, size and radius from the tokens, and those can be read.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as css from "css-tree";
import { expect, test } from "./harness/fixtures.js";
import { WEB } from "./harness/sources.js";

const TOKENS = "ui/style/tokens.css";
const parsed = (path) => css.parse(readFileSync(join(WEB, "src", path), "utf8"), { positions: true });

/** A picture or a television is sized by its own font or by the screen, and a cap holds large text in. */
const isFixed = (value) => /^[\d.]+(px|rem)$/.test(value);

test("no sheet has a colour, a font size or a radius of its own", () => {
  const sheets = readdirSync(join(WEB, "src"), { recursive: true }).filter(
    (it) => it.endsWith(".css") && it !== TOKENS,
  );
  const strays = sheets.flatMap((path) =>
    css
      .findAll(parsed(path), ({ type }) => type === "Declaration")
      .filter(({ property, value }) => {
        const text = css.generate(value).replace(/var\([^)]*\)|url\(.*\)/g, "");
        if (/^font(-size)?$|radius$/.test(property)) return text.split(/[\s/]+/).some(isFixed);
        return /#[\da-f]{3}|(rgb|hsl)a?\(/i.test(text);
      })
      .map((node) => `${path}:${node.loc.start.line} ${css.generate(node)}`),
  );
  expect(strays).toStrictEqual([]);
});

function contrast(...colours) {
  const [light, dark] = colours
    .map((colour) => colour.match(/[\d.]+/g).map((part) => part / 255))
    .map((parts) => parts.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((one, other) => other - one);
  return (light + 0.05) / (dark + 0.05);
}

test("twelve players have twelve colours, and an initial can be read on each", async ({ sitDown }) => {
  const [, phone] = await sitDown("svarteper", [..."ABCDEFGHIJKL"]);
  const badges = await phone.main
    .locator("[data-initial]")
    .evaluateAll((all) =>
      all.map((badge) => getComputedStyle(badge)).map(({ color, backgroundColor }) => [backgroundColor, color]),
    );
  expect(new Map(badges).size).toBe(12);
  expect(badges.filter((colours) => contrast(...colours) < 3)).toStrictEqual([]);
});

test("the typeface comes from the page's own host, and its figures are all as wide", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", ["A", "B"]);
  const loaded = () =>
    phone.page.evaluate(() => [...document.fonts].filter(({ status }) => status === "loaded").length);
  await expect.poll(loaded).toBe(1);
  const widths = await phone.balanceFigures
    .first()
    .evaluate((score) =>
      ["111", "808"].map((figure) => Object.assign(score, { textContent: figure }).getBoundingClientRect().width),
    );
  expect(widths[0]).toBeCloseTo(widths[1], 1);
  const licences = readFileSync(join(WEB, "generated/page/root/licences.txt"), "utf8");
  expect(licences).toMatch(/Figtree[\s\S]*SIL OPEN FONT LICENSE/);
});
