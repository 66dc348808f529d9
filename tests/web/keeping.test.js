// What a phone keeps is not lost: to a database that fails, to another tab, or on its way home in a file.

import { readFileSync } from "node:fs";
import { ABC, expect, NETWORK_FAILURES, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { pressed } from "./harness/locators.js";
import { summarized } from "./harness/summaries.js";
import { GAME_MENU, TO } from "./harness/ways.js";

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

test("deals and games outlive a database that is lost, and a reload", async ({ newPhone, after }) => {
  const one = await (await newPhone(await site(after))).open();
  one.page.on("dialog", (leaving) => leaving.accept());
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper");
  await expect.poll(() => seqs(one)).toStrictEqual([0]);
  await loseDatabase(one, false);
  await one.tap("A", "Yes");
  await expect.poll(() => seqs(one)).toStrictEqual([2]);
  expect(await one.button("Not saved").count()).toBe(0);

  await loseDatabase(one, true);
  await one.tap("B", "Yes", "C", "Yes", GAME_MENU, "Finish the game", "Yes", "Play", "Same again", "A", "Yes");
  await one.sees("Not saved");
  await one.reload();
  await expect.poll(() => seqs(one)).toStrictEqual([7, 2]);
  const spares = () => one.page.evaluate(() => Object.keys(localStorage).filter((it) => /entry|record/.test(it)));
  await expect.poll(spares).toStrictEqual([]);
});

test("two tabs each keep their half-filled form", async ({ sitDown }) => {
  const [table, one] = await sitDown("komet", ABC);
  const marked = () => one.texts(pressed(one.main));
  const fill = async (hands) => {
    await one.tap("End of the deal");
    await one.fillHands(hands);
    return [one.page, await marked()];
  };
  const first = await fill({ A: 3 });
  await one.newTab();
  await one.open(table.keys.play);
  const second = await fill({ B: 5 });
  expect(first[1]).not.toStrictEqual(second[1]);
  for (const [page, filled] of [first, second]) {
    one.page = page;
    expect(await marked()).toStrictEqual(filled);
    await one.reload();
    await one.shows(pressed(one.main), filled);
  }
});

test("lasting storage is asked for until it is granted, and the answer counts", async ({ newPhone, after }) => {
  const one = await newPhone(await site(after));
  await one.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked && Boolean(window.grants);
    Object.defineProperty(navigator, "standalone", { value: true });
  });
  await one.open();
  await one.sees("has not promised to keep them");
  await one.addNames(...ABC);
  await one.tap("Svarteper", "Start Svarteper", "A", "Yes", GAME_MENU, "Finish the game", "Yes", "Play");
  await one.reload();
  await expect(one.button("Save a copy")).toBeVisible();
  expect(await one.page.evaluate(() => window.asked)).toBe(1);
  await one.page.evaluate(() => dispatchEvent(Object.assign(window, { grants: true }) && new Event("appinstalled")));
  await expect(one.button("Save a copy")).toHaveCount(0);
  await one.tap("Same again");
  expect(await one.page.evaluate(() => window.asked)).toBe(2);
});

test("an iPhone's home screen gets the file through the share sheet, named after its table", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("svarteper", ABC);
  await table.call("PATCH", `/tables/${table.id}`, { name: "Hytta på fjellet: A/B" });
  const one = await newPhone();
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
  await one.tap("Table", "Save the table as a file");
  await one.sees("kortbord-Hytta", one.dialog);
  await one.tap("Save");
  const names = await one.page.evaluate(() => window.shared);
  expect(names.length).toBe(2);
  expect(names[1]).toMatch(/^kortbord-Hytta-på-fjellet-A-B-\d{4}-\d\d-\d\d\.json$/);
});

async function bring(phone, file) {
  await phone.tap(TO.tables);
  await phone.filePicker.setInputFiles(file);
  await inspect(phone, "file-question");
  await phone.tap("Add them to this table");
}

for (const kind of ["a server", "a phone alone"]) {
  test(`at ${kind}, a game that is brought home again goes on, or the table chooses`, async ({ after, newPhone }) => {
    const files = await site(after);
    const [cabin, home] = [await newPhone(files), await newPhone(kind === "a server" ? {} : files)];
    const play = (...losers) => cabin.tap("Play", ...losers.flatMap((loser) => [loser, "Yes"]));
    const saved = () => cabin.tap("Table").then(() => cabin.download("Save the table as a file"));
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
    await home.sees("Game 2 got the file’s new entries", home.dialog);
    await home.tap("OK", "2. Svarteper", "Play");
    await home.sees("Deal 3");
    await home.tap("A", "Yes");
    await home.settled();

    await play("C", "B");
    await bring(home, await saved());
    await home.sees("Deals here: 3. In the file: 4.", home.dialog);
    await inspect(home, "file-parted");
    await home.tap("The file’s");
    await home.sees("Game 3 counts, and its other copy is left out as game 2", home.dialog);
    await home.tap("OK");
    await home.shows(home.gameTitles.and(home.games.filter({ hasText: "left out" }).locator("*")), [/^2\. Svarteper/]);
  });
}

test("what came of a file stays on the screen when the table moves on", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" }, { type: "finish" });
  await one.tap("Table");
  await bring(one, await one.download("Save the table as a file"));
  await one.sees("No game was added", one.dialog);
  await table.start("svarteper", ABC);
  await one.sees("2. Svarteper", one.main);
  await one.sees("No game was added", one.dialog);
});

for (const [games, taps, name] of [
  [1, ["Save the table as a file"], /\d\.json$/],
  [2, ["Save the unsent games as a file", "Save"], /-unsent-games\.json$/],
]) {
  test(`with the server away, a phone that holds 1 game of ${games} has: ${taps[0]}`, async ({ server, newPhone }) => {
    const table = await server.table();
    for (let n = 0; n < games; n++) await table.start("svarteper", ABC);
    const one = await (await newPhone()).open(table.keys.play);
    await summarized(one);
    one.expectedFailures = NETWORK_FAILURES;
    one.network.cut();
    await one.tap("A", "Yes", "Table");
    const [file] = await Promise.all([one.page.waitForEvent("download"), one.tap(...taps)]);
    expect(file.suggestedFilename()).toMatch(name);
    expect(JSON.parse(readFileSync(await file.path())).games.map(({ requests }) => requests.length)).toStrictEqual([1]);
  });
}
