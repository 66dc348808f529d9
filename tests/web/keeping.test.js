// What a phone keeps is not lost: to a database that fails, to another tab, or on its way home in a file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ABC, evening, STALE_OR_OFFLINE } from "./harness/evening.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { eventually } from "./harness/phone.js";

/** As iOS after the background. With `forGood`, a connection that is opened anew fails too. */
const loseDatabase = (phone, forGood) =>
  phone.page.evaluate((forGood) => {
    const { transaction } = IDBDatabase.prototype;
    let lost;
    IDBDatabase.prototype.transaction = function (...terms) {
      lost ??= this;
      if (forGood || this === lost)
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      return transaction.apply(this, terms);
    };
  }, forGood);

const seqs = async (phone) => (await phone.stored()).map(({ seq }) => seq);

evening("deals and games outlive a database that is lost, and a reload", async ({ phone, after }) => {
  const one = await (await phone(await site(after))).open();
  one.page.on("dialog", (leaving) => leaving.accept());
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper");
  await eventually(() => seqs(one), [0]);
  await loseDatabase(one, false);
  await one.tap("A", "Yes");
  await eventually(() => seqs(one), [2]);
  assert.equal(await one.button("Not saved").count(), 0);

  await loseDatabase(one, true);
  await one.tap("B", "Yes", "C", "Yes", "More", "Finish the game", "Yes", "Table", "Same again", "A", "Yes");
  await one.sees("Not saved");
  await one.page.reload();
  await eventually(() => seqs(one), [7, 2]);
  const spares = () => one.page.evaluate(() => Object.keys(localStorage).filter((it) => /entry|record/.test(it)));
  await eventually(spares, []);
});

evening("two tabs each keep their half-filled form", async ({ sitDown }) => {
  const [table, one] = await sitDown("komet", ABC);
  const pressed = () => one.texts("main [aria-pressed=true]");
  const fill = async (hands) => {
    await one.tap("End of the deal");
    await one.fillHands(hands);
    return [one.page, await pressed()];
  };
  const first = await fill({ A: 3 });
  await one.newTab();
  await one.open(table.keys.play);
  const second = await fill({ B: 5 });
  assert.notDeepEqual(first[1], second[1]);
  for (const [page, filled] of [first, second]) {
    one.page = page;
    assert.deepEqual(await pressed(), filled);
    await page.reload();
    await eventually(pressed, filled);
  }
});

evening("lasting storage is asked for until it is granted, and the answer counts", async ({ phone, after }) => {
  const one = await phone(await site(after));
  await one.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked && Boolean(window.grants);
    Object.defineProperty(navigator, "standalone", { value: true });
  });
  await one.open();
  await one.sees("has not promised to keep them");
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper", "A", "Yes", "More", "Finish the game", "Yes", "Table");
  await one.page.reload();
  await one.button("Save a copy").waitFor();
  assert.equal(await one.page.evaluate(() => window.asked), 1);
  await one.page.evaluate(() => dispatchEvent(Object.assign(window, { grants: true }) && new Event("appinstalled")));
  await one.button("Save a copy").waitFor({ state: "detached" });
  await one.tap("Same again");
  assert.equal(await one.page.evaluate(() => window.asked), 2);
});

evening("an iPhone's home screen gets the file through the share sheet, named after its table", async (scene) => {
  const table = await scene.server.table("svarteper", ABC);
  await table.call("PATCH", `/tables/${table.id}`, { name: "Hytta på fjellet: A/B" });
  const one = await scene.phone();
  await one.page.addInitScript(() => {
    window.shared = [];
    const share = async ({ files }) => {
      if (window.shared.push(files[0].name) === 1) throw new DOMException("The tap is too old", "NotAllowedError");
    };
    Object.defineProperties(navigator, {
      standalone: { value: true },
      canShare: { value: () => true },
      share: { value: share },
    });
  });
  await one.open(table.keys.play);
  await one.tap("More", "History", "Save the table as a file");
  await one.sees("kortbord-Hytta", "dialog");
  await one.tap("Save");
  const names = await one.page.evaluate(() => window.shared);
  assert.equal(names.length, 2);
  assert.match(names[1], /^kortbord-Hytta-på-fjellet-A-B-\d{4}-\d\d-\d\d\.json$/);
});

async function bring(phone, file) {
  await phone.tap("More", "Your tables");
  await phone.page.getByLabel("Open a file").setInputFiles(file);
  await inspect(phone, "file-question");
  await phone.tap("Add them to this table");
}

for (const kind of ["a server", "a phone alone"]) {
  evening(`at ${kind}, a game that is brought home again goes on, or the table chooses`, async (scene) => {
    const files = await site(scene.after);
    const [cabin, home] = [await scene.phone(files), await scene.phone(kind === "a server" ? {} : files)];
    const play = (...losers) => cabin.tap("Table", ...losers.flatMap((loser) => [loser, "Yes"]));
    const saved = () => cabin.tap("More", "History").then(() => cabin.download("Save the table as a file"));
    const startAt = async (phone, ...names) => {
      await phone.open();
      await phone.addNames(...names);
      await phone.tap("Svarteper", "Start Svarteper", names[0], "Yes");
    };
    await startAt(home, "Ola", "Kari");
    await startAt(cabin, ...ABC);
    await bring(home, await saved());
    await home.tap("OK");
    await play("B");
    await bring(home, await saved());
    await home.sees("Game 2 got the file’s new entries", "dialog");
    await home.tap("OK", "2. Svarteper", "Table");
    await home.sees("Deal 3");
    await home.tap("A", "Yes");
    await home.settled();

    await play("C", "B");
    await bring(home, await saved());
    await home.sees("Deals here: 3. In the file: 4.", "dialog");
    await inspect(home, "file-parted");
    await home.tap("The file’s");
    await home.sees("Game 3 counts, and its other copy is left out as game 2", "dialog");
    await home.tap("OK");
    await home.shows(".game small.clamped", ["left out"]);
  });
}

evening("what came of a file stays on the screen when the table moves on", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  await one.tap("More", "History");
  await bring(one, await one.download("Save the table as a file"));
  await one.sees("No game was added", "dialog");
  await table.start("svarteper", ABC);
  await one.sees("2. Svarteper", "main");
  await one.sees("No game was added", "dialog[open]");
});

for (const first of ["the phone", "its file"]) {
  evening(`a game that was started with the server away counts once, if ${first} comes first`, async ({ sitDown }) => {
    const [table, one] = await sitDown("svarteper", ABC);
    one.expectedFailures = STALE_OR_OFFLINE;
    one.network.cut();
    await one.tap("A", "Yes", "More", "Finish the game", "Yes", "Table", "Same again", "B", "Yes");
    await one.tap("More", "History", "Save the table as a file");
    const file = JSON.parse(readFileSync(await one.download("Save")));
    await one.tap("Table", "C", "Yes");
    const steps = [
      () => Promise.resolve(one.network.mend()).then(one.settled),
      () => table.call("POST", `/tables/${table.id}/import`, file),
    ];
    for (const step of first === "the phone" ? steps : steps.reverse()) await step();
    assert.deepEqual(
      (await table.games()).map(({ deals_done }) => deals_done),
      [2, 1],
    );
    await one.sees("Deal 3");
  });
}
