// What other browsers lack or refuse, played by stand-ins in Chromium.

import { ABC, expect, test } from "./harness/fixtures.js";

const TOO_OLD = "This browser is too old for Kortbord";

const serveInstead = (phone, file, body) =>
  phone.page.route(`**/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body }));

test("a browser that is too old gets one sentence in its language", async ({ newPhone }) => {
  const lacking = (remove) => (one) => one.page.addInitScript(remove);
  for (const [locale, age, sentence] of [
    ["sv-SE", lacking(() => delete Promise.any), /^Den här webbläsaren är för gammal[^.]*\.$/],
    ["nn-NO", lacking(() => delete window.HTMLDialogElement), /^Denne nettleseren er for gammel[^.]*\.$/],
    ["de-DE", lacking(() => delete Intl.ListFormat), /^This browser is too old[^.]*\.$/],
    ["en-GB", (one) => serveInstead(one, "main.js", "a ???= b"), /^This browser is too old[^.]*\.$/],
  ]) {
    const one = await newPhone({ locale });
    await age(one);
    await one.visit();
    await expect(one.page.getByRole("alert")).toBeVisible();
    expect((await one.texts(one.body))[0]).toMatch(sentence);
    one.errors = one.errors.filter((error) => !error.startsWith("SyntaxError"));
  }
});

for (const [lack, age] of Object.entries({
  "has no WebAssembly": (one) => one.page.addInitScript(() => delete window.WebAssembly),
  "forbids it as Safari 15 does": (one) =>
    one.page.addInitScript(() => {
      WebAssembly.compile = () => Promise.reject(new EvalError("Refused to create a WebAssembly object"));
    }),
  "cannot compile the referee": (one) => serveInstead(one, "referee.wasm", "of a later age"),
})) {
  test(`a browser that ${lack} can watch, and is told that it cannot play`, async ({ server, newPhone }) => {
    const table = await server.table("komet", ABC);
    const [watcher, player] = [await newPhone(), await newPhone()];
    for (const [one, key] of [
      [watcher, table.keys.watch],
      [player, table.keys.play],
    ]) {
      await age(one);
      await one.visit(key);
    }
    await player.sees(TOO_OLD, player.main);
    await watcher.tap("Table");
    await watcher.sees(TOO_OLD, watcher.main);
    await watcher.tap("Play");
    await table.tally("B", { A: 1, C: 2 });
    await watcher.sees("Deal 2 of 6", watcher.watch);
  });
}

test("a wake lock that is refused or taken back is asked for after a tap, and on return", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("komet", ABC);
  const one = await newPhone();
  await one.page.addInitScript(() => {
    // As WebKit: the first lock only after a tap.
    let tapped = false;
    addEventListener("pointerdown", () => (tapped = true), true);
    Object.assign(window, { locks: [], refusals: 0 });
    navigator.wakeLock = {
      async request() {
        if (!tapped) throw new DOMException(`Refusal ${++window.refusals}`, "NotAllowedError");
        const lock = { released: false, release: () => (lock.released = true) };
        locks.push(lock);
        return lock;
      },
    };
  });
  const locksAre = (held) =>
    expect.poll(() => one.page.evaluate(() => locks.map((lock) => !lock.released))).toStrictEqual(held);
  await one.open(table.keys.play);
  await expect.poll(() => one.page.evaluate(() => refusals)).toBe(1);
  await one.tap("Table");
  await locksAre([true]);
  await one.tap("Play");
  await one.page.evaluate(() => locks[0].release());
  await one.tap("Table");
  await locksAre([false, true]);
  await one.setHidden(true);
  await one.setHidden(false);
  await locksAre([false, false, true]);
});

test("calls from another phone are read aloud where only a tap may speak first", async ({ server, newPhone }) => {
  const table = await server.table("svarteper", ABC);
  const one = await newPhone();
  await one.page.addInitScript(() => {
    // As iOS: speech is dropped until some has been asked for within a tap.
    let allowed = false;
    window.said = [];
    speechSynthesis.speak = (speech) => {
      allowed ||= ["click", "touchend"].includes(window.event?.type);
      if (!allowed) return;
      said.push(speech.volume ? speech.text : "");
      speech.dispatchEvent(new Event("start"));
    };
  });
  const said = () => one.page.evaluate(() => window.said);
  const hears = async (player) => {
    await table.deal({ type: "loser", player });
    await expect
      .poll(async () => (await said()).map((text) => text.includes(`${player} was left`)))
      .toStrictEqual([false, true]);
  };
  await one.open(table.keys.watch);
  await one.tap("Table");
  expect(await said()).toStrictEqual([]);
  await one.page.getByRole("switch", { name: "aloud" }).tap();
  await one.tap("Play");
  await hears("B");

  await one.reload();
  await one.refereed();
  await one.heading.tap();
  await hears("C");
});

test("after a panic in the referee, nothing is recorded and play goes on", async ({ server, newPhone }) => {
  const table = await server.table("komet", ABC);
  const one = await newPhone();
  await one.page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    // Only the first instance fails, so the next tap works only if a new one has taken its place.
    WebAssembly.instantiate = async (...given) => {
      const { exports } = await instantiate(...given);
      const resolve = (...facts) => {
        if (window.isBroken) throw new WebAssembly.RuntimeError("unreachable");
        return exports.resolve(...facts);
      };
      return Object.create(WebAssembly.Instance.prototype, { exports: { value: { ...exports, resolve } } });
    };
  });
  await one.open(table.keys.play);
  await one.tap("ace of diamonds", "A", "king of diamonds");
  await one.page.evaluate(() => (window.isBroken = true));
  await one.tap("B");
  await one.sees("The referee on this phone failed", one.dialog);
  await one.tap("OK", "queen of diamonds", "C");
  await expect.poll(async () => (await table.get()).komet.stakes_taken).toStrictEqual({ AD: "A", QD: "C" });
});
