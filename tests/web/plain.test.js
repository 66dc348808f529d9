// The screen agrees with itself, and says what a table would otherwise have to guess.

import assert from "node:assert/strict";
import { evening, FIVE, NETWORK_FAILURES, THREE } from "./harness/evening.js";
import { inspect } from "./harness/inspect.js";
import { eventually } from "./harness/phone.js";

const sum = (texts) => texts.reduce((all, text) => all + Number(text.replace("−", "-")), 0);

evening("the chips on the screen add up, before a deal and in it", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await table.tally("Bo", { Anna: 3, Cia: 4, Dag: 1, Eva: 2 }, { stakes: { AD: "Cia" } });
  await phone.sees("Cia leads", ".felt");
  assert.equal(sum(await phone.texts(".balances b, .chips")), 500);
  await phone.shows(".coming", ["−15", "+5", "+4", "+3", "+2", "+1"]);
  await phone.tap("king of diamonds", "Dag");
  await phone.shows(".coming", []);
  assert.equal(sum(await phone.texts(".balances b, .chips")), 500);
});

evening("the star mends a taker, a late stake and the comet, also with no network", async ({ sitDown }) => {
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
  await eventually(state, [{ AD: "Cia", KD: "Bo" }, true]);
  await phone.tap("queen of diamonds");
  await phone.sees("After the comet, nobody takes a stake");
  await phone.tap("Bo");
  await eventually(state, [{ AD: "Cia", KD: "Bo", QD: "Bo" }, true]);

  phone.network.cut();
  await phone.tap("king of diamonds", "Nobody", "Played", "It is not played");
  await phone.shows(".taker", ["Cia", "Bo"]);
  phone.network.mend();
  await eventually(state, [{ AD: "Cia", QD: "Bo" }, false]);
  assert.deepEqual(await table.scores(), { Anna: 85, Bo: 103, Cia: 105 });
});

evening("card by card shows who played what", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap("Card by card", "5 of hearts", "Bo", "Anna", "Cia", "Undo", "Bo");
  await phone.shows(".pick .unseen", ["Bo", "Anna", "Bo"]);
  const marks = await phone.page.locator(".pick .badge").evaluateAll((all) => all.map((it) => it.dataset.initial));
  assert.deepEqual(marks, ["B", "A", "B"]);
});

evening("one more lap says how many deals it gives, and offers a whole lap", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", THREE);
  for (const player of ["Anna", "Bo"]) await table.deal({ type: "loser", player });
  await table.enter({ type: "finish" });
  await phone.tap("One more lap");
  await phone.shows("dialog button", ["This lap and one more: 4 deals", "Only this lap: 1 deal", "Cancel"]);
  await inspect(phone, "one-more-lap");
  await phone.tap("This lap and");
  await phone.sees("Deal 3 of 6");
  await phone.tap("More", "One more lap");
  await phone.sees("There will then be 7 deals left");
});

evening("a new game says its length, and offers to finish the open one", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const outcomes = async () => (await table.games()).map(({ winners, deals_done }) => [winners, deals_done]);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await phone.sees("Deal 2");
  await phone.tap("ace of diamonds", "Cia", "More", "New game", ...THREE);
  await phone.sees(`The game will have ${(await table.get()).deals_total} deals`);
  await phone.tap("Start");
  await phone.sees("Deal 2 has no result");
  await inspect(phone, "finish-first");
  await phone.tap("Cancel", "Start", "Finish it");
  await eventually(outcomes, [
    [[], 0],
    [["Bo"], 1],
  ]);

  await table.tally("Cia", { Anna: 3, Bo: 4 });
  await phone.sees("Deal 2");
  await phone.tap("More", "New game", "Same again", "Leave it open");
  await eventually(outcomes, [
    [[], 0],
    [[], 1],
    [["Bo"], 1],
  ]);

  await phone.tap("More", "History", /^1\. Komet/, "Undo");
  await phone.sees("Undo in game 1?");
  await phone.tap("Cancel");
  await phone.settled();
  assert.deepEqual((await outcomes())[2], [["Bo"], 1]);
});

evening("a misdeal before any entry, and a leader who left, are explained", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", [...THREE, "Dag"]);
  await phone.tap("More", "Misdeal");
  await phone.sees("let Anna deal again");
  await phone.tap("OK", "Table");
  assert.deepEqual(await table.types(), []);
  await table.tally("Dag", { Anna: 3, Bo: 2, Cia: 4 });
  await table.enter({ type: "seating", players: THREE }, { type: "finish" });
  await phone.sees("Bo wins");
  await phone.sees("Dag left before the end");
});

evening("a player keeps one colour, and is on the chart only while seated", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", [...THREE, "Dag"], { starting_chips: 20000 });
  const colours = () =>
    phone.page
      .locator(".balances li")
      .evaluateAll((all) => all.map((it) => `${it.firstChild.textContent} ${it.className}`));
  await table.tally("Dag", { Anna: 3, Bo: 2, Cia: 4 });
  await table.enter({ type: "seating", players: ["Eva", "Dag", "Cia", "Bo"] });
  await eventually(colours, ["Eva seat4", "Dag seat3", "Cia seat2", "Bo seat1"]);
  for (let deal = 0; deal < 2; deal++) await table.tally("Dag", { Eva: 3, Bo: 2, Cia: 4 });
  await phone.sees("Deal 4");
  await phone.tap("Standings");
  await inspect(phone, "chart");
  const { points, cut } = await phone.page.locator(".chart").evaluate((chart) => ({
    points: [0, 1, 4].map((seat) => chart.querySelector(`.seat${seat} polyline`).points.length),
    cut: [...chart.querySelectorAll("text")].filter(
      (it) => it.getBBox().x < 0 || it.getBBox().x + it.getBBox().width > 340,
    ).length,
  }));
  assert.deepEqual({ points, cut }, { points: [2, 4, 3], cut: 0 });
});

evening("a Svarteper loss has the colour of a loss, and the joker can be picked", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", THREE, { variant: "joker" });
  await table.deal({ type: "loser", player: "Bo" });
  await phone.tap("Is this a pair?", "joker", "2 of hearts");
  await phone.page.locator(".calls.refusal").waitFor();
  const colour = (target) => target.evaluate((it) => getComputedStyle(it).color);
  const bad = await colour(phone.page.locator(".calls.refusal"));
  await phone.tap("Standings");
  assert.equal(await colour(phone.page.getByText("+1")), bad);
});
