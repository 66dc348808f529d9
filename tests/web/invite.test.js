// Passing a link on, and letting a television in by its code.

import assert from "node:assert/strict";
import { ABC, evening, FIVE } from "./harness/evening.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { eventually, SECURE } from "./harness/phone.js";

const SMALL = { viewport: { width: 375, height: 667 } };
const TV = { viewport: { width: 1920, height: 1080 }, isMobile: false, path: "/tv" };

const linkOf = (phone, name) => phone.page.getByRole("textbox", { name }).inputValue();
const codeOn = (tv) => tv.page.locator(".code").innerText();

async function typeCode(phone, code) {
  await phone.page.getByLabel("Code on the TV").fill(code);
  await phone.tap("Show on the TV");
}

async function inviting(server, phone, players = ABC) {
  const table = await server.table("komet", players);
  const one = await (await phone(SMALL)).open(table.keys.play);
  await one.tap("More", "Invite");
  return [table, one];
}

for (const host of ["table.internal", SECURE]) {
  evening(`on ${host} Copy puts the link on the clipboard, and says so`, async ({ server, phone }) => {
    const table = await server.table("komet", ABC);
    const one = await (await phone({ ...SMALL, host })).open(table.keys.play);
    assert.equal(await one.page.evaluate(() => "clipboard" in navigator), host === SECURE);
    await one.tap("More", "Invite");
    for (const name of ["Watch link", "Play link"]) {
      await one.tap(`Copy: ${name}`);
      await one.sees("The link is copied.", `.panel:has(h2:text("${name}"))`);
      await one.page.evaluate(() => document.body.append(document.createElement("textarea")));
      const field = one.page.locator("textarea").last();
      await field.press("Control+V");
      assert.equal(await field.inputValue(), await linkOf(one, name));
    }
  });
}

evening("Share is there only where the browser can, and a failure falls back on copying", async ({ server, phone }) => {
  const [, one] = await inviting(server, phone);
  await one.button("Copy: Play link").waitFor();
  assert.equal(await one.button("Share").count(), 0);
  await one.page.addInitScript(() => {
    window.shared = [];
    const failures = ["AbortError", "NotAllowedError"];
    navigator.share = async ({ url }) => {
      if (shared.push(url) > 1) throw new DOMException("", failures.shift());
    };
    document.execCommand = () => false;
  });
  await one.page.reload();
  await one.tap("Share: Watch link", "Share: Play link");
  const links = [await linkOf(one, "Watch link"), await linkOf(one, "Play link")];
  assert.deepEqual(await one.page.evaluate(() => window.shared), links);
  await one.shows(".outcome", ["", "", ""]);
  await inspect(one, "invite");
  await one.tap("Share: Watch link");
  await one.sees("This browser would not copy the link");
});

evening("a television gets in by its code, comes back by itself, and can only watch", async ({ server, phone }) => {
  const [table, one] = await inviting(server, phone, FIVE);
  const tv = await phone({ ...TV, lasting: true });
  one.expectedFailures = tv.expectedFailures = /40[14]/;
  await tv.page.goto(tv.address);
  const code = await codeOn(tv);
  assert.match(code, /^\d{3} \d{3}$/);
  await inspect(tv, "television-code");
  assert.match((await one.texts(".address"))[0], /^[\w.]+:\d+\/tv$/);

  await typeCode(one, "123");
  await one.sees("The code has six digits");
  await typeCode(
    one,
    code.replace(/\d/, (digit) => (Number(digit) + 1) % 10),
  );
  await one.page.locator(".refusal", { hasNotText: "six digits" }).waitFor();
  await inspect(one, "invite-wrong-code");
  await typeCode(one, code);
  await one.sees("The TV shows this table");
  await tv.sees("Deal 1 of 10", ".watch");
  assert.ok(tv.page.url().endsWith(`#key=${table.keys.watch}`));

  await tv.page.reload();
  await tv.sees("Deal 1 of 10", ".watch");
  await tv.restartBrowser();
  await table.tally("Bo", { Anna: 1, Cia: 2, Dag: 3, Eva: 4 });
  await tv.page.goto(tv.address);
  await tv.sees("Deal 2 of 10", ".watch");

  // New links shut it out, and it asks to be let in again.
  await one.tap("Replace the links", "Replace the links");
  await eventually(async () => (await linkOf(one, "Play link")).endsWith(table.keys.play), false);
  await typeCode(one, await codeOn(tv));
  await tv.sees("Deal 2 of 10", ".watch");

  await tv.tap("More", "Invite", "Show another table");
  const [, other] = await inviting(server, phone);
  await typeCode(other, await codeOn(tv));
  await tv.sees("Deal 1 of 6", ".watch");
});

evening("a television's code outlasts a lost network, and is renewed once the server forgets it", async (scene) => {
  const { server, phone } = scene;
  const tv = await phone({ ...TV, locale: "sv-SE" });
  tv.expectedFailures = /404|net::ERR_/;
  await tv.page.goto(tv.address);
  const first = await codeOn(tv);
  tv.network.cut();
  await tv.sees("Servern går inte att nå");
  tv.network.mend();
  assert.equal(await codeOn(tv), first);

  await server.kill();
  await tv.sees("Servern går inte att nå");
  await server.start();
  const [, one] = await inviting(server, phone);
  await typeCode(one, await codeOn(tv));
  await tv.sees("Giv 1 av 6", ".watch");
});

evening("a television that cannot run the referee gets in, and can change tables", async ({ server, phone }) => {
  const [, one] = await inviting(server, phone);
  const tv = await phone(TV);
  await tv.page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("disallowed by embedder"));
  });
  await tv.page.goto(tv.address);
  await typeCode(one, await codeOn(tv));
  await tv.sees("Deal 1 of 6", ".watch");
  await tv.tap("More", "Show another table");
  assert.match(await codeOn(tv), /^\d{3} \d{3}$/);
});

evening("Invite changes language with the page, and a phone alone has none", async ({ server, phone, after }) => {
  const [, one] = await inviting(server, phone);
  await one.tap("More", "Norsk", "Inviter");
  await one.sees("Koden på TV-en");

  const alone = await (await phone(await site(after))).open();
  await alone.addNames(...ABC);
  await alone.tap("Start Komet", "More");
  await alone.button("History").waitFor();
  assert.equal(await alone.button("Invite").count(), 0);
});
