// The end of the week: settling up, the standings for a period, a player's page, dates and notes.

import { BO_OUT, expect, NETWORK_FAILURES, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";
import { bodyRows } from "./harness/locators.js";
import { summarized } from "./harness/summaries.js";
import { GAME_MENU, TO } from "./harness/ways.js";

/** A finished game of one deal, which the second player wins. */
async function played(table, played_on, [dealer, winner, third], cards) {
  await table.call("POST", `/tables/${table.id}/games`, { kind: "komet", players: [dealer, winner, third], played_on });
  await table.tally(winner, { [dealer]: cards[0], [third]: cards[1] });
  await table.enter({ type: "finish" });
}

async function summer(server) {
  const table = await server.table();
  await played(table, "2025-07-11", THREE, [1, 1]);
  await played(table, "2025-07-12", ["Bo", "Cia", "Anna"], [17, 17]);
  await played(table, undefined, THREE, [3, 4]);
  return table;
}

const type = (phone, label, text) => phone.page.getByLabel(label, { exact: true }).fill(text);
const tick = (phone, name) => phone.dialog.getByRole("checkbox", { name }).tap();
const flip = (phone, name) => phone.page.getByRole("switch", { name }).tap();
const SOME = "Only some games";

test("one tap from a finished game says who pays whom, also with the server away", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  await one.tap("Settle up");
  await one.shows(one.summary, [/^3 games,/]);
  await one.tap(SOME, "This game");
  await one.shows(one.debts, ["Anna pays Bo 12 chips", "Anna pays Cia 1 chip"]);
  await one.shows(one.total, ["Still to pay 13 chips"]);
  await one.tap("How it adds up");
  await one.shows(one.records.getByRole("row").filter({ has: one.page.getByRole("cell") }), [
    "Bo +7 +5 +12",
    "Cia −4 +5 +1",
    "Anna −18 +5 −13",
    "Sum −15 +15 0",
  ]);
  await one.tap("OK", "A chip is worth", "50 öre");
  await one.shows(one.total, ["Still to pay 6.50 kr"]);
  await one.shows(one.debts, ["Anna pays Bo 6.00 kr", "Anna pays Cia 0.50 kr"]);
  await inspect(one, "settling up");

  await one.tap(SOME, "All time", "How it adds up", "To the winner", "OK");
  const served = await table.call("GET", `/tables/${table.id}/settlement?chip_value=0.5&leftover=winner`);
  await one.shows(
    one.debts,
    served.payments.map(({ text }) => text),
  );
  await one.page.evaluate(() =>
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value })),
  );
  await one.tap("Send it as a text", "Copy");
  await one.sees("Copied.");
  expect(await one.page.evaluate(() => window.copied)).toBe(served.text);

  await one.tap("OK", SOME, "Chosen games");
  await one.sees("No game is chosen");
  await tick(one, /^1\./);
  await tick(one, /^2\./);
  await one.tap("OK");
  await one.shows(one.summary, ["2 games, 11 July 2025 to 12 July 2025"]);

  one.expectedFailures = NETWORK_FAILURES;
  await summarized(one, table);
  one.network.cut();
  await one.sees("No connection");
  await one.tap(SOME, "All time");
  await one.shows(
    one.debts,
    served.payments.map(({ text }) => text),
  );
  await one.tap(SOME, "This game");
  await one.shows(one.debts, ["Anna pays Bo 9.00 kr", "Cia pays Bo 2.00 kr"]);
});

test("standings for a period, a player's page, and a guest", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  const places = (...expected) => one.shows(bodyRows(one.records).getByRole("rowheader"), expected);
  await one.tap("Season");
  await places("1 Bo", "2 Cia", "3 Anna");
  await inspect(one, "standings over time");
  await one.tap("Order by: Net chips");
  await places("1 Cia", "2 Bo", "3 Anna");
  await one.tap("For a spreadsheet");
  expect(await one.saved("CSV for Nordic Excel")).toMatch(/\r\nKomet;1;Cia;3;1;/);
  await one.tap("Cancel", "Period", "Tonight");
  await places("1 Bo", "2 Cia", "3 Anna");

  await one.tap("Period", "Between dates");
  await type(one, "First day", "2025-07-12");
  await type(one, "Last day", "2025-07-11");
  await one.sees("comes after the last day", one.dialog);
  await expect(one.button("OK")).toBeDisabled();
  await type(one, "Last day", "2025-07-12");
  await one.tap("OK");
  await places("1 Cia", "2 Anna", "3 Bo");
  await one.tap("Period", "Between dates");
  await type(one, "Last day", "");
  await type(one, "First day", "2199-01-01");
  await one.sees("no games to count in this period");

  await one.tap("OK", "Period", "All time", "2 Bo");
  await one.sees("67 %");
  await one.shows(bodyRows(one.records), ["Anna 2 0 1", "Cia 2 0 1"]);
  await one.shows(one.main.getByRole("definition").nth(1), ["2"]);
  await expect(one.chart.locator("circle")).toHaveCount(3);
  await inspect(one, "a player's page");
  await flip(one, "Hide as a guest");
  await expect(one.page.getByRole("switch", { checked: true })).toBeVisible();
  await one.back();
  await places("1 Cia", "2 Anna");
  await expect(one.button("Bo guest")).toBeVisible();

  one.expectedFailures = NETWORK_FAILURES;
  await one.tap(TO.newGame);
  await one.shows(one.knownNames, ["Anna", "Cia"]);
  one.network.cut();
  await one.sees("No connection");
  await one.shows(one.knownNames, ["Anna", "Cia"]);
});

test("a date and a note wait for the server, reach other phones, and stay text", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("komet", THREE);
  const other = await (await newPhone()).open(table.keys.play);
  await other.tap("Sheet");
  const note = "<img src=x onerror=alert(1)> from paper";
  one.expectedFailures = NETWORK_FAILURES;
  one.network.cut();
  await one.tap(GAME_MENU, "Date and note");
  await one.tap("Yesterday");
  await expect(one.page.getByLabel("Played on")).toHaveValue(new Date(Date.now() - 86_400_000).toJSON().slice(0, 10));
  await type(one, "Played on", "0025-04-03");
  await expect(one.button("Save")).toBeDisabled();
  await type(one, "Played on", "2025-04-03");
  await type(one, "Note", note);
  await flip(one, "Counts in the standings");
  await inspect(one, "date and note");
  await one.tap("Save");
  await one.sees("Not sent yet");
  one.network.mend();
  for (const phone of [one, other]) {
    await phone.sees("3 Apr 2025");
    await phone.sees(note);
    await phone.sees("left out");
  }
  await one.settled();
  const { played_on, counts } = await table.get();
  expect([played_on, counts]).toStrictEqual(["2025-04-03", false]);
});

test("a game has the phone's own day, and stays in the evening that it began", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await newPhone({ timezoneId: "Pacific/Auckland" });
  await one.page.clock.setFixedTime("2026-07-12T23:50:00+12:00");
  await one.open(table.keys.play);
  await one.addNames(...THREE);
  await one.tap("Start Komet");
  await one.page.clock.setFixedTime("2026-07-13T00:40:00+12:00");
  await one.endDeal(BO_OUT);
  await one.settled();
  expect((await table.get()).played_on).toBe("2026-07-12");
  await one.tap(TO.settle);
  await one.shows(one.summary, ["1 game, 12 July 2026"]);
  await one.sees("Game 1 is not finished");
});

test("a phone alone settles up, and its games go into a table once", async ({ server, newPhone, after }) => {
  const alone = await (await newPhone(await site(after))).open();
  await alone.addNames(...THREE);
  await alone.unfold("Date and note");
  await type(alone, "Played on", "2025-07-12");
  await type(alone, "Note", "The cabin");
  await alone.tap("Start Komet");
  await alone.endDeal(BO_OUT);
  await alone.tap(GAME_MENU, "Finish the game", "Yes", "Play", "Settle up");
  await alone.shows(alone.debts, ["Anna pays Bo 12 chips", "Anna pays Cia 1 chip"]);
  await alone.tap(TO.player("Cia"));
  await flip(alone, "Hide as a guest");
  await alone.tap("Table");
  const file = await alone.download("Save the table as a file");

  const table = await server.table("svarteper", ["Ola", "Kari"]);
  const one = await (await newPhone()).open(table.keys.play);
  const bring = async (phone, file, said) => {
    await phone.tap(TO.tables);
    await phone.filePicker.setInputFiles(file);
    await phone.tap("Add them to this table");
    await phone.sees(said, phone.dialog);
    await phone.tap("OK");
  };
  await bring(one, file, "1 game was added");
  await bring(one, file, "No game was added");
  await one.tap(TO.history);
  await one.sees("12 July 2025");
  await one.sees("The cabin");
  expect((await table.call("GET", `/tables/${table.id}/standings`)).guests).toStrictEqual(["Cia"]);

  await one.tap("Table");
  await bring(alone, await one.download("Save the table as a file"), "1 game was added. The table already had 1");
  await expect
    .poll(async () => (await alone.stored()).map(({ start }) => start.kind))
    .toStrictEqual(["komet", "svarteper"]);
  await one.tap("Play");
  await one.sees("Who was left with Svarteper?");
});

test("a game that begins at 00:30 is of that evening, and not of the next", async ({ server, newPhone }) => {
  const table = await server.table();
  const one = await newPhone({ timezoneId: "Europe/Oslo" });
  await one.page.clock.setFixedTime("2026-07-13T00:30:00+02:00");
  await one.open(table.keys.play);
  await one.addNames(...THREE);
  await one.tap("Start Komet");
  await one.endDeal(BO_OUT);
  await one.settled();
  await one.tap(TO.settle, SOME, "Tonight");
  await one.shows(one.summary, ["1 game, 12 July 2026"]);
  await one.page.clock.setFixedTime("2026-07-13T20:00:00+02:00");
  await one.tap(SOME, "All time", SOME, "Tonight");
  await one.sees("The latest evening with one is 12 July 2026");
});

test("figures follow a deletion and a rename that are made elsewhere", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  one.expectedFailures = /40[04]|422/;
  await one.tap("Settle up", SOME, "Chosen games");
  await tick(one, /^1\./);
  await tick(one, /^2\./);
  await one.shows(one.summary, ["2 games, 11 July 2025 to 12 July 2025"]);
  await table.call("DELETE", `/games/${(await table.games())[1].id}`);
  await one.sees("2. No longer in the list");
  await one.shows(one.debts, []);
  await inspect(one, "a chosen game is gone");
  await tick(one, /^2\./);
  await one.tap("OK");
  await one.shows(one.summary, ["1 game, 11 July 2025"]);

  await one.tap(TO.player("Bo"));
  await one.shows(bodyRows(one.records), ["Anna 2 0 0", "Cia 2 0 0"]);
  await table.rename("Bo", "Bosse");
  await table.rename("Cia", "Cissi");
  await one.sees("Bosse", one.heading);
  await one.shows(bodyRows(one.records), ["Anna 2 0 0", "Cissi 2 0 0"]);
});

for (const alone of [false, true]) {
  test(`a player is renamed and joined on their page, ${alone ? "on a phone alone" : "on a server"}`, async ({
    newPhone,
    after,
  }) => {
    const one = await (await newPhone(alone ? await site(after) : {})).open();
    one.expectedFailures = /409/;
    await one.addNames(...THREE);
    await one.tap("Start Komet");
    await one.endDeal(BO_OUT);
    await one.tap(GAME_MENU, "Finish the game", "Yes", TO.newGame, "Anna");
    await one.addNames("Bosse");
    await one.tap("Start Komet");
    await one.settled();
    const rename = async (name) => {
      await one.tap("Rename");
      await type(one, "Name", name);
      await one.tap("Save");
    };
    await one.tap(TO.player("Cia"));
    await rename("Cissi");
    await one.shows(one.heading, ["Cissi"]);
    await one.sees("Won 0 of 1 finished game");
    await one.tap(TO.player("Bo"));
    await rename("bosse");
    await one.tap("Join them");
    await one.sees("Won 1 of 1 finished game");
    await one.tap("Undo: Bo is joined");
    await one.sees("has played a deal in this period");
    await one.tap("Back");
    await expect
      .poll(async () => (await one.texts(one.regulars)).sort())
      .toStrictEqual(["Anna", "Bo", "Bosse", "Cissi"]);
  });
}

test("players have the game's colours, and the others one each that lasts", async ({ server, newPhone }) => {
  const table = await summer(server);
  await table.start("svarteper", ["Dag", "Bo"]);
  const one = await (await newPhone()).open(table.keys.play);
  const colours = async () => {
    await one.shows(one.regulars, [/./, /./, /./, /./]);
    const badges = one.panel("Players").locator("[data-initial]");
    return Object.fromEntries(
      await badges.evaluateAll((all) => all.map((it) => [it.dataset.initial, it.classList[1]])),
    );
  };
  await one.tap("Season");
  const before = await colours();
  expect(before).toMatchObject({ D: "seat0", B: "seat1" });
  expect(new Set(Object.values(before)).size).toBe(4);
  await one.reload();
  expect(await colours()).toStrictEqual(before);
});
