// No slip is final: deleted games and tables, joined names, and a deal that was crossed out.

import { Finger, uncovered } from "./harness/finger.js";
import { ABC, expect, NETWORK_FAILURES, SMALL, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const titles = (phone) => phone.gameTitles.locator("visible=true");
const numbered = (...numbers) => numbers.map((number) => new RegExp(`^${number}\\. Svarteper`));

for (const alone of [false, true]) {
  const where = alone ? "on a phone alone" : "on a server";

  /** Game 1 is finished, and game 2 is on. */
  async function twoGames(newPhone, after) {
    const one = await (await newPhone({ ...SMALL, ...(alone && (await site(after))) })).open();
    one.expectedFailures = /40[149]/;
    await one.addNames(...ABC);
    await one.tap(
      "Svarteper",
      "Start Svarteper",
      "A",
      "Yes",
      GAME_MENU,
      "Finish the game",
      "Yes",
      "Same again",
      "B",
      "Yes",
    );
    await one.settled();
    await one.tap(TO.history);
    await one.shows(titles(one), numbered(2, 1));
    return one;
  }

  test(`a deleted game comes back at once, or from the bin, ${where}`, async ({ newPhone, after }) => {
    const one = await twoGames(newPhone, after);
    const below = await one.button("Delete game 1").boundingBox();
    const [finger, at] = [await Finger.on(one), await one.button("Delete game 2").evaluate(uncovered)];
    await finger.tap(at);
    await one.sees("Game 2 is in the bin.");
    await finger.tap(at, 300);
    await one.shows(titles(one), numbered(1));
    expect(await one.button("Delete game 1").boundingBox()).toStrictEqual(below);
    await inspect(one, "bin-undo-game");
    await one.tap("Undo: Game 2");
    await one.shows(titles(one), numbered(2, 1));
    await one.tap("Play");
    await one.sees("Deal 2", one.heading);

    await one.tap(TO.history, "Delete game 1", "Delete game 2");
    await one.shows(titles(one), []);
    await one.reopen();
    await one.tap(TO.bin);
    await one.shows(titles(one), numbered(2, 1));
    const day = new Date(Date.now() + 30 * 86_400_000).toLocaleDateString("en-GB", {
      dateStyle: "medium",
      timeZone: "UTC",
    });
    await one.sees(`Goes for good on ${day}`);
    await inspect(one, "bin");
    await one.tap("Delete for good: 2", "Cancel", "Bring back: 1");
    await one.shows(titles(one), numbered(2));
    await one.tap("Delete for good: 2");
    await inspect(one, "bin-for-good");
    await one.tap("Delete for good");
    await one.sees("The bin is empty");
    await one.tap("Play");
    await one.shows(one.winners, ["B and C win"]);
  });

  test(`a deleted table comes back at once, or from Your tables, ${where}`, async ({ newPhone, after }) => {
    const one = await twoGames(newPhone, after);
    await one.tap("Table", "Delete the table");
    await one.sees("“A, B and C” is in the bin.");
    await inspect(one, "bin-undo-table");
    await one.tap("Undo");
    await one.sees("Deal 2", one.heading);

    await one.tap("Table", "Delete the table");
    await one.sees("is in the bin.");
    await one.reopen();
    await one.sees("Who is playing?");
    await one.tap(TO.tables, "Bring back");
    await one.sees("Deal 2", one.heading);

    await one.tap("Table", "Delete the table", "Delete for good", "Delete for good");
    await one.shows(one.panel("In the bin"), []);
    await one.shows(one.alerts, []);
    await expect.poll(() => one.stored()).toStrictEqual([]);
  });

  test(`a join is taken back at once, or from the bin, ${where}`, async ({ newPhone, after }) => {
    const one = await twoGames(newPhone, after);
    await one.tap(GAME_MENU, "Change players", "Remove C");
    await one.addNames("Cia");
    await one.tap("Save", "Cia", "Yes");
    await one.settled();
    const has = async (...players) => {
      await one.tap("Season");
      await expect.poll(async () => (await one.texts(one.regulars)).sort()).toStrictEqual(players);
    };
    const join = async () => {
      await one.tap(TO.player("C"), "Rename");
      await one.dialog.getByLabel("Name").fill("Cia");
      await one.tap("Save", "Join them");
      await one.sees("C is joined to Cia");
    };
    await join();
    await one.button("Undo").scrollIntoViewIfNeeded();
    await inspect(one, "bin-undo-join");
    await one.tap("Undo: C is joined to Cia");
    await one.shows(one.alerts, []);
    await has("A", "B", "C", "Cia");
    await join();
    await has("A", "B", "Cia");
    await one.tap(TO.bin);
    await inspect(one, "bin-join");
    await one.tap("Make them two again");
    await one.sees("The bin is empty");
    await has("A", "B", "C", "Cia");
    await one.tap("Sheet");
    await expect(one.totals).toHaveCount(4);
  });
}

test("any play link brings a deleted table back, and a watch link does not", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "A" });
  const [watcher, newcomer] = [await (await newPhone()).open(table.keys.watch), await newPhone(SMALL)];
  for (const phone of [one, watcher, newcomer]) phone.expectedFailures = /40[14]/;
  await table.call("DELETE", `/tables/${table.id}`);
  await watcher.sees("This link opens no table");
  expect(await watcher.button("Bring the table back").count()).toBe(0);
  await expect(one.button("Bring the table back")).toBeVisible();
  await newcomer.open(table.keys.play);
  await inspect(newcomer, "bin-link");
  await newcomer.tap("Bring the table back");
  await newcomer.sees("Deal 2", newcomer.heading);
  await one.tap("Bring the table back");
  await one.sees("Deal 2", one.heading);
});

test("a table that someone has brought back is not deleted for good, and the page says so", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  one.expectedFailures = /40[14]/;
  await one.tap("Table", "Delete the table", "Delete for good");
  await table.call("POST", `/tables/${table.id}/restore`);
  await one.tap("Delete for good");
  await one.sees("Someone has brought “A, B and C” back", one.dialog);
  await one.tap("OK");
  await one.shows(one.panel("In the bin"), []);
  await one.tap("A, B and C");
  await one.sees("Deal 1", one.heading);
});

test("with the server away nothing is deleted, and the page says why", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  one.expectedFailures = NETWORK_FAILURES;
  one.network.cut();
  for (const way of [
    ["Table", "Delete the table"],
    [...TO.history, "Delete game 1"],
  ]) {
    await one.tap(way);
    await one.sees("The server does not answer", one.dialog);
    await one.tap("OK");
  }
  await one.shows(titles(one), numbered(1));
  expect((await table.games()).length).toBe(1);
});

test("a deal that was crossed out shows its result, and is put back after later deals", async ({
  server,
  newPhone,
}) => {
  const table = await server.table("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await table.tally("Cia", { Anna: 1, Bo: 2 }, { stakes: { AD: "Anna" } });
  await table.tally("Anna", { Bo: 5, Cia: 6 });
  const before = await table.scores();
  await table.enter({ type: "strike", deal: 2 });
  const one = await (await newPhone(SMALL)).open(table.keys.play);
  await one.tap("Sheet");
  await one.shows(one.struckDeals, ["+9 −17 +3"]);
  await inspect(one, "struck");
  await one.tap("Crossed out");
  await expect(one.button("Put back")).toBeDisabled();
  await one.tap("The deal went round");
  await inspect(one, "put-back");
  await one.tap("Put back as deal 2");
  await one.shows(one.struckDeals, []);
  await one.settled();
  expect(await table.scores()).toStrictEqual(before);
});
