// The end of the week: settling up, the standings for a period, a player's page, dates and notes.

import { readFileSync } from "node:fs";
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

const type = (phone, label, text) => phone.page.getByRole("textbox", { name: label, exact: true }).fill(text);
const flip = (phone, name) => phone.page.getByRole("switch", { name }).tap();
const VALUE = "A chip is worth";

test("one tap from a finished game says who pays whom, also with the server away", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  await one.tap("Settle up");
  await one.shows(one.summary, [/^3 games,/]);
  await one.tap("Only some games", "This game");
  await one.shows(one.debts, ["Anna pays Bo 12 chips", "Anna pays Cia 1 chip"]);
  await one.unfold("How the chips add up");
  await one.shows(one.records.getByRole("row").filter({ has: one.page.getByRole("cell") }), [
    "Bo +7 +5 +12",
    "Cia −4 +5 +1",
    "Anna −18 +5 −13",
    "Sum −15 +15 0",
  ]);
  await type(one, VALUE, "0,50");
  await one.shows(one.debts, ["Anna pays Bo 6.00 kr", "Anna pays Cia 0.50 kr"]);
  await inspect(one, "settling up");

  await one.tap("All time", "To the winner");
  const served = await table.call("GET", `/tables/${table.id}/settlement?chip_value=0.5&leftover=winner`);
  await one.shows(
    one.debts,
    served.payments.map(({ text }) => text),
  );
  await one.page.evaluate(() =>
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value })),
  );
  await one.unfold("Send it as a text");
  await one.tap("Copy");
  await one.sees("Copied.");
  expect(await one.page.evaluate(() => window.copied)).toBe(served.text);

  await one.tap("Games");
  await one.sees("Switch on the games");
  await flip(one, /^1\./);
  await flip(one, /^2\./);
  await one.shows(one.summary, ["2 games, 11 July 2025 to 12 July 2025"]);

  one.expectedFailures = NETWORK_FAILURES;
  await summarized(one, table);
  one.network.cut();
  await one.sees("No connection");
  await one.tap("All time");
  await one.shows(
    one.debts,
    served.payments.map(({ text }) => text),
  );
  await one.tap("This game");
  await one.shows(one.debts, ["Anna pays Bo 9.00 kr", "Cia pays Bo 2.00 kr"]);
});

test("standings for a period, a player's page, and a guest", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  const places = (...expected) => one.shows(bodyRows(one.records).getByRole("rowheader"), expected);
  await one.tap("Season");
  await places("1 Bo", "2 Cia", "3 Anna");
  await inspect(one, "standings over time");
  await one.tap("By net chips");
  await places("1 Cia", "2 Bo", "3 Anna");
  expect(readFileSync(await one.download("CSV for Nordic Excel"), "utf8")).toMatch(/\r\nKomet;1;Cia;3;1;/);
  await one.tap("Tonight");
  await places("1 Bo", "2 Cia", "3 Anna");

  await one.tap("Dates");
  await type(one, "First day", "7/12/2025");
  await one.sees("could be 7 December 2025 or 12 July 2025");
  await type(one, "First day", "12.7.2025");
  await type(one, "Last day", "11 juli 2025");
  await one.sees("comes after the last day");
  await type(one, "Last day", "12 juli 2025");
  await places("1 Cia", "2 Anna", "3 Bo");
  await type(one, "Last day", "");
  await type(one, "First day", "2199-01-01");
  await one.sees("no games to count in this period");

  await one.tap("All time", /Bo$/);
  await one.sees("67 %");
  await one.shows(bodyRows(one.records), ["Anna 2 0 1", "Cia 2 0 1"]);
  await expect(one.chart.locator("circle")).toHaveCount(3);
  await inspect(one, "a player's page");
  await flip(one, "Hide as a guest");
  await expect(one.page.getByRole("switch", { checked: true })).toBeVisible();
  await one.back();
  await places("1 Cia", "2 Anna");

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
  await type(one, "Played on", "3/4/2025");
  await one.sees("could be 3 April 2025 or 4 March 2025");
  await expect(one.button("Save")).toBeDisabled();
  await type(one, "Played on", "3 april 2025");
  await type(one, "Note", note);
  await flip(one, "Counts in the standings");
  await inspect(one, "date and note");
  await one.tap("Save");
  await one.sees("1 waiting");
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
  await alone.page.getByText("Date and note").tap();
  await type(alone, "Played on", "12 juli 2025");
  await type(alone, "Note", "The cabin");
  await alone.tap("Start Komet");
  await alone.endDeal(BO_OUT);
  await alone.tap(GAME_MENU, "Finish the game", "Yes", "Play", "Settle up");
  await alone.shows(alone.debts, ["Anna pays Bo 12 chips", "Anna pays Cia 1 chip"]);
  await alone.tap("Season", /Cia$/);
  await flip(alone, "Hide as a guest");
  await alone.tap(TO.history);
  const file = await alone.download("Save the table as a file");

  const table = await server.table("svarteper", ["Ola", "Kari"]);
  const one = await (await newPhone()).open(table.keys.play);
  const bring = async (phone, file, said) => {
    await phone.tap(TO.tables);
    await phone.page.getByLabel("Open a file").setInputFiles(file);
    await phone.tap("Add them to this table");
    await phone.sees(said, phone.dialog);
    await phone.tap("OK");
  };
  await bring(one, file, "1 game was added");
  await bring(one, file, "No game was added");
  await one.sees("2. Komet, 12 Jul 2025");
  await one.sees("The cabin");
  expect((await table.call("GET", `/tables/${table.id}/standings`)).guests).toStrictEqual(["Cia"]);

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
  await one.tap(TO.settle, "Only some games", "Tonight");
  await one.shows(one.summary, ["1 game, 12 July 2026"]);
  await one.page.clock.setFixedTime("2026-07-13T20:00:00+02:00");
  await one.tap("All time", "Tonight");
  await one.sees("The latest evening with one is 12 July 2026");
});

test("figures follow a deletion and a rename that are made elsewhere", async ({ server, newPhone }) => {
  const table = await summer(server);
  const one = await (await newPhone()).open(table.keys.play);
  one.expectedFailures = /40[04]|422/;
  await one.tap("Settle up", "Only some games", "Games");
  await flip(one, /^1\./);
  await flip(one, /^2\./);
  await one.shows(one.summary, ["2 games, 11 July 2025 to 12 July 2025"]);
  await table.call("DELETE", `/games/${(await table.games())[1].id}`);
  await one.sees("2. No longer in the list");
  await one.shows(one.debts, []);
  await inspect(one, "a chosen game is gone");
  await flip(one, /^2\./);
  await one.shows(one.summary, ["1 game, 11 July 2025"]);

  await one.tap("Season", "All time", /Bo$/);
  await one.shows(bodyRows(one.records), ["Anna 2 0 0", "Cia 2 0 0"]);
  await table.rename("Bo", "Bosse");
  await table.rename("Cia", "Cissi");
  await one.sees("Bosse", one.heading);
  await one.shows(bodyRows(one.records), ["Anna 2 0 0", "Cissi 2 0 0"]);
});
