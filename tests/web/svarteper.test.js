import { ABC, expect, FIVE, SMALL, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { inTone, names } from "./harness/locators.js";
import { TO } from "./harness/ways.js";

test("a whole game of Svarteper takes 2 taps a deal", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", FIVE, { laps: 1 });
  for (const loser of ["Bo", "Cia", "Bo", "Dag", "Eva"]) {
    expect(await phone.countTaps(() => phone.tap(loser, "Yes"))).toBe(2);
  }
  await phone.shows(phone.winners, ["Anna wins"]);
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Anna: 0, Bo: 2, Cia: 1, Dag: 1, Eva: 1 });
  await phone.tap(TO.newGame);
  expect(await phone.countTaps(() => phone.tap("Komet", ...FIVE, "Start Komet"))).toBe(7);
  await phone.sees("Komet · Anna deals");
});

test("refereed: 1 tap a draw and 3 a pair, and a wrong pair is explained", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", FIVE);
  phone.expectedFailures = /422/;
  await phone.tap("Follow every pair");
  await expect(phone.button("jack of clubs")).toBeDisabled();
  expect(await phone.countTaps(() => phone.tap("7 of spades", "7 of clubs", "Anna"))).toBe(3);
  expect(await phone.countTaps(() => phone.tap("Cia draws from Bo"))).toBe(1);
  await phone.tap("Cia", "queen of hearts", "queen of diamonds", "Dag draws from Cia");
  await phone.sees("23 pairs left");
  await phone.tap("Dag", "8 of spades", "8 of hearts");
  await phone.sees("Not recorded", phone.dialog);
  await phone.tap("OK", "Another draw");
  await phone.tapIn(phone.panel("Who draws?"), "Bo");
  await phone.tapIn(phone.panel("From"), "Eva");
  await phone.tap("We are sure", "Yes", "End of the deal", "Eva", "Yes");
  await phone.sees("Eva was left with Svarteper", phone.calls);
  await phone.shows(phone.balanceFigures, ["0", "0", "0", "0", "1"]);
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "pair", "draw", "pair", "draw", "draw", "loser"]);
});

test("a pair goes to its right player in two taps, and the hands follow", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await phone.tap(
    "Follow every pair",
    "7 of spades",
    "7 of clubs",
    "A",
    "2 of hearts",
    "2 of diamonds",
    "B",
    "C draws from B",
  );
  await phone.tap("7 of clubs", "A", "7 of clubs", "Cancel");
  expect(await phone.countTaps(() => phone.tap("7 of clubs", "C"))).toBe(2);
  await phone.shows(phone.playedBy, ["C", "B", "C", "B"]);
  await phone.settled();
  expect((await table.get()).hands).toStrictEqual({ A: 17, B: 14, C: 16 });
  expect(await table.types()).toStrictEqual(["deal", "pair", "pair", "draw", "move_pair"]);
});

test("a picture pair is moved by its name, or without one", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC, { variant: "pictures" });
  await phone.tap("Follow every pair", "A");
  await phone.page.getByLabel("The picture’s name").fill("Katt");
  await phone.tap("A", "Pair 1", "B", "Katt", "C");
  await phone.settled();
  const { pairs } = (await table.get()).svarteper;
  expect(pairs.map(({ player, cards }) => `${player} ${cards}`)).toStrictEqual(["B ", "C Katt,Katt"]);
});

test("a glance tells who leads and who deals, on a small phone", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", FIVE);
  await phone.page.setViewportSize(SMALL.viewport);
  for (const player of ["Anna", "Bo", "Bo", "Eva"]) await table.deal({ type: "loser", player });
  await phone.shows(phone.balanceFigures, ["1", "2", "0", "0", "1"]);
  await phone.shows(phone.leaders, ["Cia", "Dag"]);
  await phone.shows(names(phone.seats.filter({ has: phone.dealer })), ["Eva"]);
  await inSight(phone, phone.seats.or(phone.result), 6, "losers-667");
});

test("the checker says whether two cards pair, and records nothing", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await phone.tap("Is this a pair?", "7 of spades", "7 of hearts");
  await phone.shows(inTone(phone.calls, "refusal"), [(await table.get("/pair-check?first=7S&second=7H")).text]);
  await phone.tap("9 of hearts", "9 of diamonds");
  await phone.shows(inTone(phone.calls, "yes"), [(await table.get("/pair-check?first=9H&second=9D")).text]);
  expect(await table.log()).toStrictEqual([]);
});

test("picture pairs need no cards, and a deal that the cards ended is not counted twice", async ({ newPhone }) => {
  const one = await (await newPhone()).open();
  await one.tap("Svarteper");
  await one.addNames("A", "B");
  await one.unfold("House rules");
  await one.page.getByLabel("Deck").first().selectOption("pictures");
  await one.page.getByLabel("Picture pairs").fill("2");
  await one.tap("Start Svarteper", "Follow every pair", "A");
  await one.page.getByLabel("The picture’s name").fill("Katt");
  await one.tap(/^B 0 3 cards/);
  await one.sees("B", one.result);
  await one.tap("Next deal", "Just the loser", "B");
  await one.sees("Deal 1 is already counted", one.dialog);
});

test("without draws, the loser is asked for after the last pair", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC, { variant: "pictures", picture_pairs: 1, track_draws: false });
  await phone.tap("Follow every pair", "A");
  await phone.sees("Who was left with Svarteper?");
  await phone.tap("C", "Yes");
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: 0, B: 0, C: 1 });
});

test("drawing from the left, and a game that nobody wins", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC, { draw_from: "left" });
  await phone.tap("Follow every pair", "First draw", "C draws from A", "A draws from B", "End of the deal", "C", "Yes");
  await phone.settled();
  await table.enter({ type: "seating", players: ["D", "E"] }, { type: "finish" });
  await phone.shows(phone.winners, ["No winner"]);
  await inspect(phone, "no-winner");
  await phone.tap(TO.history);
  await phone.shows(phone.gameRemarks, ["No winner · 1 deal played"]);
});
