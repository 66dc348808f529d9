import { ABC, expect, FIVE, NETWORK_FAILURES, SMALL, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { buttons, names } from "./harness/locators.js";
import { GAME_MENU } from "./harness/ways.js";

const RANKS = "2 3 4 5 6 7 8 9 10 jack queen king ace".split(" ");

test("card by card: 1 tap a card and 2 a lead, with no tap waiting for the one before", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await phone.tap("Card by card");
  // Bo leads with eleven cards, and Cia has as many. Bo plays ten hearts and, after Cia's three, waits for a spade.
  phone.network.holdReplies();
  expect(await phone.countTaps(() => phone.tap("2 of hearts", "Bo"))).toBe(2);
  const rest = [...Array(9).fill("Bo"), "Cia", "Cia", "Cia"];
  expect(await phone.countTaps(() => phone.tap(...rest))).toBe(rest.length);
  await phone.tap("5 of spades", "Cia");
  await phone.sees("Not sent yet");
  phone.network.mend();
  await phone.settled();

  const plays = (await table.log()).slice(1).map(({ player, card }) => `${player} ${card}`);
  const hearts = RANKS.map((rank, index) => `${["Bo", ...rest][index]} ${Number(rank) || rank[0].toUpperCase()}H`);
  expect(plays).toStrictEqual([...hearts, "Cia 5S"]);
  await expect(phone.playedCards).toHaveCount(14);
  await expect(phone.dueCard).toHaveAttribute("aria-label", "6 of spades");

  await phone.tap("Bo");
  await phone.sees("Who holds the comet?");
  await phone.tap("Dag");
  await phone.sees("Dag pays Bo 10 × 2 = 20", phone.result);

  await phone.tap("Next deal", "End of the deal");
  await phone.sees("Deal 1 is already counted", phone.dialog);
});

test("card by card, the whole deck and the seats stay under the fingers on a small phone", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await phone.page.setViewportSize(SMALL.viewport);
  await phone.tap("Card by card");
  await phone.page.evaluate(() => scrollTo(0, 0));
  const names = ["2 of spades", "2 of diamonds", "ace of diamonds", ...FIVE];
  const places = new Map();
  for (const name of names) places.set(name, await phone.button(name).boundingBox());

  // Blind taps where the buttons first were, while the replies and calls come in.
  const diamonds = [...FIVE, ...FIVE].slice(1, 9);
  for (const name of ["2 of diamonds", ...diamonds, "ace of diamonds", "Dag", "2 of spades", "Dag", "Eva"]) {
    const { x, y, width, height } = places.get(name);
    await phone.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await phone.settled();
  const plays = (await table.log()).slice(1).map(({ player, card }) => `${player} ${card}`);
  expect(plays).toStrictEqual([
    ...diamonds.map((player, index) => `${player} ${index + 2}D`),
    "Dag AD",
    "Dag 2S",
    "Eva 3S",
  ]);
});

test("a refusal comes at once, whatever the network does, and can be overruled", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.network.holdReplies();
  await phone.tap("Card by card", "B", "2 of clubs", "Nobody has it");
  await phone.sees(/(3|three) of clubs/, phone.dialog);
  await phone.tap("We are sure", "7 of hearts", "B");
  phone.network.mend();
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "play", "stop", "play"]);
  await phone.endDeal({ A: 2, B: "Out", C: 2 });
  await phone.shows(phone.balanceFigures, ["83", "104", "98"]);
});

test("a card goes to the right player with the server away: deck, star, and when out", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  await table.deal({ type: "recount", hands: { A: 4, B: 4, C: 44 } });
  await phone.sees("recount", phone.undo);
  phone.network.cut();
  await phone.tap("Card by card", "queen of diamonds", "B", "C", "C", "5 of hearts", "C", "A");
  await phone.tap("ace of diamonds C");
  await inspect(phone, "reassign");
  await phone.tap("A");
  // The ace stopped the sequence, so the lead after it goes with it.
  await phone.shows(phone.playedBy, ["A", "A", "B", "C", "A"]);
  await inspect(phone, "reassigned");
  await phone.tap("A");
  await phone.sees("Who holds the comet?");
  await phone.tap("Is a card entered");
  await inspect(phone, "wrong-card");
  await phone.tap("6 of hearts", "B", "Show the star", "king of diamonds");
  expect(await phone.button("Nobody").count()).toBe(0);
  await phone.tap("B");
  await phone.shows(phone.takers, ["A", "B", "B"]);
  phone.network.mend();
  await phone.settled();
  expect((await table.get()).hands).toStrictEqual({ A: 1, B: 1, C: 44 });
  expect(await table.scores()).toStrictEqual({ A: 90, B: 107, C: 100 });
});

test("a wrong lead 13 cards back is put right in three taps, with the server away, and undone in one", async ({
  sitDown,
}) => {
  const [table, phone] = await sitDown("komet", ABC);
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.tap("Card by card");
  await phone.shows(phone.stakes, ["1", "2", "3", "4", "5"]);
  await phone.tap("queen of hearts", "B", "C", "A", "2 of clubs", "A", ..."BCABCABCA");
  await phone.settled();
  phone.network.cut();
  await phone.shows(phone.balanceFigures, ["85", "100", "100"]);
  expect(await phone.countTaps(() => phone.tap("queen of hearts", "It was another card", "queen of diamonds"))).toBe(3);
  await phone.shows(phone.balanceFigures, ["90", "103", "104"]);
  await phone.shows(phone.stakes, ["1", "2"]);
  await expect(phone.dueCard).toHaveAttribute("aria-label", "queen of clubs");
  await phone.tap("Undo");
  await phone.shows(phone.balanceFigures, ["85", "100", "100"]);
  await phone.tap("Redo");
  phone.network.mend();
  await phone.settled();
  expect((await table.get()).komet.on_table.slice(0, 4)).toStrictEqual(["QD", "KD", "AD", "2C"]);
});

test("a tap too many is taken off, and a mend that cannot be true says why", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.tap("Card by card", "queen of hearts", "B", "C", "C");
  await phone.tap("queen of hearts", "It was another card", "Cancel");
  await phone.tap("queen of hearts", "It was another card", "queen of hearts");
  await phone.tap("queen of hearts", "It was another card", "king of spades");
  await phone.sees("does not fit in the suit", phone.dialog);
  await phone.tap("OK", "king of hearts", "Nobody", "A");
  await phone.shows(phone.playedBy, ["B", "C", "A"]);
  await phone.shows(names(phone.nextSeat), ["A"]);
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "play", "play", "play", "withdraw", "play"]);
});

test("when someone is out, the wrong card is found in the deck, with Cancel in sight", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await phone.page.setViewportSize(SMALL.viewport);
  const plays = ["AH", "AS"].map((card) => ({ type: "play", player: "B", card }));
  await table.enter({ type: "deal", hands: { A: 25, B: 2, C: 25 } }, ...plays);
  await phone.tap("Is a card entered");
  await inSight(phone, buttons(phone.dialog), 53, "wrong-card-667");
  await expect(buttons(phone.dialog, { disabled: false })).toHaveCount(3);
  await phone.tap("ace of spades", "It was another card", "9 of diamonds");
  await phone.sees("Deal 2", phone.heading);
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: 60, B: 150, C: 75 });
});

test("a deal that is told by its stakes offers no switch that would do nothing", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", ABC);
  await phone.tap("ace of diamonds", "B", GAME_MENU);
  await phone.sees("Misdeal", phone.dialog);
  await phone.shows(phone.button("Card by card"), []);
  await phone.tap("Cancel", "Undo", GAME_MENU);
  await phone.sees("Card by card", phone.dialog);
});
