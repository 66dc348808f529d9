// Passing a link on, and letting a television in by its code.

import { ABC, expect, FIVE, SMALL, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inSight, inspect } from "./harness/inspect.js";
import { inTone } from "./harness/locators.js";
import { SECURE } from "./harness/phone.js";
import { TO } from "./harness/ways.js";

const NEW_TV = { viewport: { width: 1920, height: 1080 }, isMobile: false, path: "/tv" };

const linkOf = (phone, name) => phone.page.getByRole("textbox", { name }).inputValue();
const codeOn = (tv) =>
  tv.page
    .getByRole("status")
    .getByText(/^[\d ]+$/)
    .innerText();

const codeField = (phone) => phone.page.getByRole("textbox", { name: "Code on the TV" });

async function typeCode(phone, code) {
  await codeField(phone).fill(code);
  await phone.tap("Show on the TV");
}

async function inviting(server, newPhone, players = ABC, way = TO.television) {
  const table = await server.table("komet", players);
  const one = await (await newPhone(SMALL)).open(table.keys.play);
  await one.tap(way);
  return [table, one];
}

for (const host of ["table.internal", SECURE]) {
  test(`on ${host} Copy puts the link on the clipboard, and says so`, async ({ server, newPhone }) => {
    const table = await server.table("komet", ABC);
    const one = await (await newPhone({ ...SMALL, host })).open(table.keys.play);
    expect(await one.page.evaluate(() => "clipboard" in navigator)).toBe(host === SECURE);
    await one.tap(TO.invite);
    for (const name of ["Watch link", "Play link"]) {
      await one.tap(name, `Copy: ${name}`);
      await one.sees("The link is copied.", one.panel(name));
      await one.page.evaluate(() => document.body.append(document.createElement("textarea")));
      const field = one.page.locator("textarea").last();
      await field.press("Control+V");
      await expect(field).toHaveValue(await linkOf(one, name));
    }
  });
}

test("Share is there only where the browser can, and a failure falls back on copying", async ({ server, newPhone }) => {
  const [, one] = await inviting(server, newPhone, ABC, TO.invite);
  await one.qrCodes.waitFor();
  await inSight(one, one.qrCodes.or(one.button("Copy: Play link")), 2, "invite");
  expect(await one.button("Share").count()).toBe(0);
  await one.page.addInitScript(() => {
    window.shared = [];
    const failures = ["AbortError", "NotAllowedError"];
    navigator.share = async ({ url }) => {
      if (shared.push(url) > 1) throw new DOMException("", failures.shift());
    };
    document.execCommand = () => false;
  });
  await one.reload();
  const links = [];
  for (const name of ["Play link", "Watch link"]) {
    await one.tap(name, `Share: ${name}`);
    links.push(await linkOf(one, name));
  }
  expect(await one.page.evaluate(() => window.shared)).toStrictEqual(links);
  await one.shows(one.main.getByRole("status"), [""]);
  await inspect(one, "invite");
  await one.tap("Share: Watch link");
  await one.sees("This browser would not copy the link");
});

test("a television gets in by its code, comes back by itself, and can only watch", async ({ server, newPhone }) => {
  const [table, one] = await inviting(server, newPhone, FIVE);
  const tv = await newPhone({ ...NEW_TV, lasting: true });
  one.expectedFailures = tv.expectedFailures = /40[14]/;
  await tv.visit();
  const code = await codeOn(tv);
  expect(code).toMatch(/^\d{3} \d{3}$/);
  await inspect(tv, "television-code");
  await one.sees(/^[\w.]+:\d+\/tv$/, one.main);
  await inSight(one, codeField(one).or(one.button("Show on the TV")), 2, "television");
  await tv.sees("tap “Table”, then “Television”");

  await typeCode(one, "123");
  await one.sees("The code has six digits");
  await typeCode(
    one,
    code.replace(/\d/, (digit) => (Number(digit) + 1) % 10),
  );
  await expect(inTone(one.main.getByRole("status"), "refusal").filter({ hasNotText: "six digits" })).toBeVisible();
  await inspect(one, "invite-wrong-code");
  await typeCode(one, code);
  await one.sees("The TV shows this table");
  await tv.sees("Deal 1 of 10", tv.watch);
  expect(tv.page.url().endsWith(`#key=${table.keys.watch}`)).toBeTruthy();

  await tv.reload();
  await tv.sees("Deal 1 of 10", tv.watch);
  await tv.restartBrowser();
  await table.tally("Bo", { Anna: 1, Cia: 2, Dag: 3, Eva: 4 });
  await tv.visit();
  await tv.sees("Deal 2 of 10", tv.watch);

  // New links shut it out, and it asks to be let in again.
  await one.tap(TO.invite, "Replace the links", "Replace the links");
  await expect.poll(async () => (await linkOf(one, "Play link")).endsWith(table.keys.play)).toBe(false);
  await one.tap(TO.television);
  await typeCode(one, await codeOn(tv));
  await tv.sees("Deal 2 of 10", tv.watch);

  await tv.tap(TO.television, "Show another table");
  const [, other] = await inviting(server, newPhone);
  await typeCode(other, await codeOn(tv));
  await tv.sees("Deal 1 of 6", tv.watch);
});

test("a television's code outlasts a lost network, and is renewed once the server forgets it", async ({
  server,
  newPhone,
}) => {
  const tv = await newPhone({ ...NEW_TV, locale: "sv-SE" });
  tv.expectedFailures = /404|net::ERR_/;
  await tv.visit();
  const first = await codeOn(tv);
  tv.network.cut();
  await tv.sees("Servern går inte att nå");
  tv.network.mend();
  expect(await codeOn(tv)).toBe(first);

  await server.kill();
  await tv.sees("Servern går inte att nå");
  await server.start();
  const [, one] = await inviting(server, newPhone);
  await typeCode(one, await codeOn(tv));
  await tv.sees("Giv 1 av 6", tv.watch);
});

test("a television that cannot run the referee gets in, and can change tables", async ({ server, newPhone }) => {
  const [, one] = await inviting(server, newPhone);
  const tv = await newPhone(NEW_TV);
  await tv.refuseModule();
  await tv.visit();
  await typeCode(one, await codeOn(tv));
  await tv.sees("Deal 1 of 6", tv.watch);
  await tv.tap("Table", "Show another table");
  expect(await codeOn(tv)).toMatch(/^\d{3} \d{3}$/);
});

test("Television changes language with the page, and a phone alone has none", async ({ server, newPhone, after }) => {
  const [, one] = await inviting(server, newPhone);
  await one.tap("Table", "Norsk", "TV");
  await one.sees("Koden på TV-en");

  const alone = await (await newPhone(await site(after))).open();
  await alone.addNames(...ABC);
  await alone.tap("Start Komet", "Table");
  await expect(alone.button("New game")).toBeVisible();
  expect(await alone.button(/^(Invite|Television)/).count()).toBe(0);
});
