// The screen agrees with itself, and says what a table would otherwise have to guess.

import { expect, FIVE, NETWORK_FAILURES, THREE, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { buttons, inTone, names } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const sum = (texts) => texts.reduce((all, text) => all + Number(text.replace("−", "-")), 0);

test("the chips on the screen add up, before a deal and in it", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await table.tally("Bo", { Anna: 3, Cia: 4, Dag: 1, Eva: 2 }, { stakes: { AD: "Cia" } });
  await phone.sees("Cia", phone.balances.filter({ hasText: "starts" }));
  // The star has the dealer's chips already, and the dealer's tile says that they are still to be taken off.
  await phone.shows(phone.dealer, ["deals −15"]);
  expect(sum(await phone.texts(phone.balanceFigures.or(phone.chips))) - 15).toBe(500);
  await phone.tap("king of diamonds", "Dag");
  await phone.shows(phone.dealer, ["deals"]);
  expect(sum(await phone.texts(phone.balanceFigures.or(phone.chips)))).toBe(500);
});

test("the star mends a taker, a late stake and the comet, also with no network", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  phone.expectedFailures = NETWORK_FAILURES;
  const state = async () => {
    await phone.settled();
    const { stakes_taken, comet_played } = (await table.get()).komet;
    return [stakes_taken, comet_played];
  };
  await phone.tap("ace of diamonds", "Anna", "king of diamonds", "Bo", "Komet!", "ace of diamonds");
  await inspect(phone, "mend-taker");
  await phone.tap("Cia");
  await expect.poll(state).toStrictEqual([{ AD: "Cia", KD: "Bo" }, true]);
  await phone.tap("queen of diamonds");
  await phone.sees("After the comet, nobody takes a stake");
  await phone.tap("Bo");
  await expect.poll(state).toStrictEqual([{ AD: "Cia", KD: "Bo", QD: "Bo" }, true]);

  phone.network.cut();
  await phone.tap("king of diamonds", "Nobody", "Played", "It is not played");
  await phone.shows(phone.takers, ["Cia", "Bo"]);
  phone.network.mend();
  await expect.poll(state).toStrictEqual([{ AD: "Cia", QD: "Bo" }, false]);
  expect(await table.scores()).toStrictEqual({ Anna: 85, Bo: 103, Cia: 105 });
});

test("card by card shows who played what", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap("Card by card", "5 of hearts", "Bo", "Anna", "Cia", "Undo", "Bo");
  await phone.shows(phone.playedBy, ["Bo", "Anna", "Bo"]);
  const marks = await phone.playersMarks.evaluateAll((all) => all.map((it) => it.dataset.initial));
  expect(marks).toStrictEqual(["B", "A", "B"]);
});

test("one more lap says how many deals it gives, and offers a whole lap", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", THREE);
  for (const player of ["Anna", "Bo"]) await table.deal({ type: "loser", player });
  await table.enter({ type: "finish" });
  await phone.shows(phone.winners, ["Cia wins"]);
  await phone.tap(GAME_MENU, "One more lap");
  await phone.shows(buttons(phone.dialog), ["This lap and one more: 4 deals", "Only this lap: 1 deal", "Cancel"]);
  await inspect(phone, "one-more-lap");
  await phone.tap("This lap and");
  await phone.sees("Deal 3 of 6");
  await phone.tap(GAME_MENU, "One more lap");
  await phone.sees("There will then be 7 deals left");
});

test("a new game says its length, and offers to finish the open one", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const outcomes = async () => (await table.games()).map(({ winners, deals_done }) => [winners, deals_done]);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await phone.sees("Deal 2");
  await phone.tap("ace of diamonds", "Cia", TO.newGame, ...THREE);
  await phone.sees(`The game will have ${(await table.get()).deals_total} deals`);
  await phone.tap("Start");
  await phone.sees("Deal 2 has no result");
  await inspect(phone, "finish-first");
  await phone.tap("Cancel", "Start", "Finish it");
  await expect.poll(outcomes).toStrictEqual([
    [[], 0],
    [["Bo"], 1],
  ]);

  await table.tally("Cia", { Anna: 3, Bo: 4 });
  await phone.sees("Deal 2");
  await phone.tap(TO.newGame, "Same again", "Leave it open");
  await expect.poll(outcomes).toStrictEqual([
    [[], 0],
    [[], 1],
    [["Bo"], 1],
  ]);

  await phone.tap(TO.history, /^1\. Komet/, "Undo");
  await phone.sees("Undo in game 1?");
  await phone.tap("Cancel");
  await phone.settled();
  expect((await outcomes())[2]).toStrictEqual([["Bo"], 1]);
});

test("a misdeal before any entry, and a leader who left, are explained", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", [...THREE, "Dag"]);
  await phone.tap(GAME_MENU, "Misdeal");
  await phone.sees("let Anna deal again");
  await phone.tap("OK", "Play");
  expect(await table.types()).toStrictEqual([]);
  await table.tally("Dag", { Anna: 3, Bo: 2, Cia: 4 });
  await table.enter({ type: "seating", players: THREE }, { type: "finish" });
  await phone.sees("Bo wins");
  await phone.sees("Dag left before the end");
});

test("a player keeps one colour, and is on the chart only while seated", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", [...THREE, "Dag"], { starting_chips: 20000 });
  const colourOf = (part) => getComputedStyle(part).getPropertyValue("--colour");
  const colours = async (...players) => {
    await phone.shows(names(phone.balances), players);
    return Promise.all(
      (await phone.balances.all()).map((balance) => balance.locator("[data-initial]").evaluate(colourOf)),
    );
  };
  const [anna, bo, cia, dag] = await colours(...THREE, "Dag");
  await table.tally("Dag", { Anna: 3, Bo: 2, Cia: 4 });
  await table.enter({ type: "seating", players: ["Eva", "Dag", "Cia", "Bo"] });
  const [eva, ...kept] = await colours("Eva", "Dag", "Cia", "Bo");
  expect(kept).toStrictEqual([dag, cia, bo]);
  expect(new Set([anna, bo, cia, dag, eva]).size).toBe(5);
  for (let deal = 0; deal < 2; deal++) await table.tally("Dag", { Eva: 3, Bo: 2, Cia: 4 });
  await phone.sees("Deal 4");
  await phone.tap("Sheet");
  await inspect(phone, "chart");
  const lines = await phone.chart
    .locator("polyline")
    .evaluateAll((all) => all.map((it) => [getComputedStyle(it).getPropertyValue("--colour"), it.points.length]));
  expect(Object.fromEntries(lines)).toStrictEqual({ [anna]: 2, [bo]: 4, [cia]: 4, [dag]: 4, [eva]: 3 });
  const { x, width } = await phone.chart.boundingBox();
  const labels = await phone.chart
    .locator("span")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  expect(labels.filter(({ left, right }) => left < x || right > x + width)).toStrictEqual([]);
});

test("a Svarteper loss is the cat and no gain, and the joker can be picked", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", THREE, { variant: "joker" });
  await table.deal({ type: "loser", player: "Bo" });
  await phone.tap("Is this a pair?", "joker", "2 of hearts");
  await expect(inTone(phone.calls, "refusal")).toBeVisible();
  await phone.tap("Sheet");
  const cells = phone.sheetRows.getByRole("cell");
  await phone.shows(cells, ["", "", ""]);
  await expect(cells.nth(1).getByRole("img", { name: "1", exact: true }).locator("svg")).toBeVisible();
});
