import { ABC, expect, FIVE, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { names } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

test("a whole game of Komet for five keeps within the tap budgets", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", [...FIVE].reverse());
  const start = await phone.countTaps(() => phone.tap(TO.newGame, "Komet", ...FIVE, "Start Komet"));
  await phone.shows(phone.heading, ["Deal 1 of 10 Komet · Anna deals"]);
  await phone.settled();
  expect((await table.get()).players).toStrictEqual(FIVE);

  let stake;
  let end;
  for (let deal = 1; deal <= 10; deal++) {
    await phone.shows(phone.heading, [`Deal ${deal} of 10 Komet · ${FIVE[(deal - 1) % 5]} deals`]);
    stake = await phone.countTaps(() => phone.tap("ace of diamonds", "Eva"));
    const taps = await phone.countTaps(() => phone.endDeal({ Anna: 3, Bo: "Out", Cia: [4, "Comet"], Dag: 1, Eva: 2 }));
    // The later tallies repeat the first, and so are questioned.
    end ??= taps;
    await phone.sees(`Deal ${deal}`, phone.result);
    await phone.explains("Cia pays Bo 4 × 2 = 8");
  }
  await phone.shows(phone.winners, ["Bo wins"]);
  // Each dealt twice for 30. Ten times over: Bo got 14, and Eva took 5 and paid 2.
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Bo: 210, Eva: 100, Dag: 60, Anna: 40, Cia: -10 });
  await phone.tap("Deal 10");
  await phone.shows(phone.stakes, ["0", "40", "30", "20", "10"]);
  await phone.tap("OK");

  const standings = await phone.countTaps(() => phone.tap("Sheet"));
  await phone.shows(phone.totals, ["40 4th", "210 1st", "−10 5th", "60 3rd", "100 2nd"]);
  await phone.tap("Play");
  const again = await phone.countTaps(() => phone.tap("Same again"));
  await phone.shows(phone.balanceFigures, ["100", "100", "100", "100", "100"]);
  await phone.settled();
  expect((await table.games()).length).toBe(3);

  // The start is counted from its own screen: two taps led there from the middle of another game.
  const taps = { start: start - 2, again, stake, end, standings };
  console.log(JSON.stringify(taps));
  expect(taps).toStrictEqual({ start: 7, again: 1, stake: 2, end: 8, standings: 1 });
});

test("a newcomer starts with house rules, and the phone opens on that game next time", async ({ newPhone }) => {
  const first = await (await newPhone()).open();
  await first.addNames("Åsa", "Bo", "åsa");
  await first.unfold("House rules");
  await first.page.getByLabel("Starting chips").fill("0");
  await first.page.getByLabel("ace of diamonds").filter({ visible: true }).locator("../..").locator("input").fill("10");
  await first.page.getByLabel("New name").fill("Cia");
  await first.tap("Start Komet");
  await first.shows(first.heading, ["Deal 1 of 6 Komet · Åsa deals"]);
  await first.newTab();
  await first.open();
  await first.shows(first.balances, ["Åsa 0 deals −20", "Bo 0 starts", "Cia 0"]);
  await first.tap(TO.rules);
  await first.shows(first.stakes, ["10", "4", "3", "2", "1"]);
  expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
});

test("a deal's end takes only taps, is previewed, and its negative totals show everywhere", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC, { starting_chips: 0 });
  await phone.tap("End of the deal");
  await phone.fillHands({ B: "Out", A: 3 });
  await phone.shows(phone.verdict, ["Cards left are missing for C."]);
  await expect(phone.button("Save")).toBeDisabled();
  await phone.fillHands({ C: [4, "Comet"] });
  await phone.shows(phone.gains, ["−3", "+11", "−8"]);
  await phone.shows(phone.earlier, ["dealt −15", "", ""]);
  await expect(phone.button("Save")).toHaveText("Save · B wins 11");
  expect(await phone.page.locator("input").count()).toBe(0);
  expect(await table.log()).toStrictEqual([]);

  await phone.tap("Save");
  await phone.shows(phone.balances, ["A −18 −18", "B 11 +11 deals −15", "C −8 −8 starts"]);
  await phone.tap(GAME_MENU, "Finish the game", "Yes");
  await phone.shows(phone.scores, ["11", "−8", "−18"]);
  await phone.tap(TO.standings);
  await phone.sees("Left on the star");
  await phone.shows(phone.scores, ["11", "−8", "−18"]);
  await phone.shows(phone.stakes, ["5", "4", "3", "2", "1"]);
  await phone.tap("OK");
  await phone.shows(phone.sheetRows, ["1 −18 +11 −8"]);
  await phone.shows(phone.totals, ["−18 3rd", "11 1st", "−8 2nd"]);
  await phone.tap("Share the sheet");
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: -18, B: 11, C: -8 });
  expect(await phone.saved("CSV with commas")).toMatch(/,-18\b.*,-8\b/);
  expect(await phone.saved("CSV for Nordic Excel")).toMatch(/;-18\b.*;-8\b/);
});

test("the comet closes the stakes, and undo says what it takes back", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.tap("king of diamonds", "C", "Komet!");
  await phone.settled();
  await expect(phone.closedStarCards).toHaveCount(5);
  await phone.shows(phone.undo, [`Undo ${(await table.get()).undo.text}`]);
  await phone.tap("Undo");
  await phone.sees("C took the king", phone.undo);
  await expect(phone.closedStarCards).toHaveCount(1);
  await phone.tap("Undo");
  await phone.shows(phone.balanceFigures, ["100", "100", "100"]);
});

test("a tally that cannot be true shows the referee's sentence, and can be overruled", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = /422/;
  await phone.tap("End of the deal");
  await phone.fillHands({ B: "Out", C: 1, A: "7+" });
  await phone.tap("20");
  await phone.sees(/A .*17/, phone.verdict);
  await phone.tap("We are sure", "Yes");
  await phone.shows(phone.balanceFigures, ["65", "121", "99"]);
  await phone.settled();
  expect((await table.get()).last_deal.overruled).toBe(true);
});

test("a stake taken off its taker at the deal's end is really given back", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", ABC);
  await phone.tap("ace of diamonds", "C", "End of the deal", "ace of diamonds C", "Nobody");
  await phone.fillHands({ A: 1, B: "Out", C: 1 });
  await phone.sees("C is entered as having taken the ace of diamonds", phone.verdict);
  await phone.tap("We are sure", "Yes");
  await phone.shows(phone.balanceFigures, ["84", "102", "99"]);
});

test("a stake is taken back from under a reassign, a redo and a join", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ["A", "B", "Sia"]);
  await table.tally("A", { B: 1, Sia: 1 });
  await table.enter({ type: "seating", players: ABC });
  await table.deal({ type: "claim", player: "A", card: "AD" });
  await table.enter({ type: "claim", player: "C", card: "KD" });
  await table.enter({ type: "reassign", player: "B", card: "AD" });
  await table.rename("C", "Sia", true);
  const { id } = await table.get();
  for (const type of ["undo", "undo", "redo", "redo"]) await table.call("POST", `/games/${id}/events`, { type });
  await phone.open();
  await phone.shows(phone.takers, ["B", "Sia"]);
  await phone.tap("ace of diamonds", "Nobody");
  await phone.shows(phone.takers, ["Sia"]);
  await phone.settled();
  expect((await table.get()).komet.stakes_taken).toStrictEqual({ KD: "Sia" });
});

test("a stand-in takes over the chips of a player who has left", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await table.tally("C", { A: 1, B: 1 });
  await table.enter({ type: "seating", players: ["A", "B", "D"] });
  await phone.shows(names(phone.balances), ["A", "B", "D"]);
  await phone.tap(GAME_MENU, "Move chips");
  await phone.tapIn(phone.panel("From"), "C has left");
  await phone.tapIn(phone.panel("To"), "D");
  await phone.page.getByLabel("Chips").fill("2");
  await inspect(phone, "transfer-left");
  await phone.tap("Save");
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: 84, B: 99, C: 100, D: 102 });
});
