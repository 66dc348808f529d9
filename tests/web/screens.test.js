// Every screen, with eight players whose names are long or look like markup.

import { expect, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { inTone } from "./harness/locators.js";

const WIDEST = "W".repeat(40);
const MARKUP = "<img src=x onerror=alert(1)>";
const EIGHT = [
  "Ann-Charlotte Östergötlandsdotter Ek",
  "<b>x",
  WIDEST,
  MARKUP,
  "__proto__",
  "constructor",
  "ليلى",
  "Bo",
];
const othersHold = (cards) => Object.fromEntries(EIGHT.slice(1).map((player) => [player, cards]));

/** Each stop is the taps that lead to a screen, and a part that shows that it is complete. */
async function tour(phone, stops) {
  for (const [name, [taps, complete = phone.main]] of Object.entries(stops)) {
    await phone.tap(...taps);
    await expect(complete.first()).toBeVisible();
    await phone.settled();
    await inspect(phone, name);
  }
}

test("Komet's screens", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("komet", EIGHT, { starting_chips: 0 });
  one.expectedFailures = /404|412|net::ERR_/;
  await table.tally(EIGHT[0], othersHold(2), { comet_holder: WIDEST, stakes: { AD: "<b>x" } });
  await one.sees(`${MARKUP} pays`, one.result);
  await tour(one, {
    result: [[]],
    seating: [["More", "Change players"], one.knownNames],
    dealing: [["More", "Another dealer"], one.handSizes],
    transfer: [["More", "Move chips"]],
    cards: [
      ["Table", "Card by card", "2 of hearts", WIDEST],
      one.dueCard.and(one.page.getByRole("img", { name: /hearts|diamonds/ })),
    ],
    refusal: [["Nobody has it"], one.dialog],
    recount: [["OK", "More", "Recount"]],
    claim: [["Table", "Show the star", "king of diamonds"]],
    star: [[WIDEST], one.takers],
    count: [["End of the deal"]],
  });
  await one.fillHands({ ...othersHold(1), [EIGHT[0]]: "Out", Bo: [2, "Comet"] });
  await tour(one, {
    tally: [[], one.verdict.getByText("pays")],
    sheet: [["Standings"], one.chart],
    amend: [["1"], one.standings],
    rules: [["Rules"]],
    menu: [["More"]],
    share: [["Invite"], one.qrCodes],
    season: [["More", "Standings over time"], one.records],
    player: [[`1 ${WIDEST}`], one.chart],
    settle: [["More", "Settle up"], one.debts],
  });
  for (const fold of ["How the chips add up", "Households"]) await one.unfold(fold);
  await tour(one, {
    household: [["New household", WIDEST, MARKUP]],
    households: [["Save"], one.button(`${WIDEST} settles`)],
    recorded: [["Record"], one.ticks],
    chosen: [["Only some games", "Games"], one.page.getByRole("switch")],
    about: [["More", "Date and note"]],
    history: [["More", "History"], one.games],
    rename: [[WIDEST]],
    deleted: [["Cancel", "Delete game 1"], one.button("Undo")],
    bin: [["More", "The bin"], one.games],
    delete: [["Delete for good"]],
    tables: [["Cancel", "Bring back", "More", "Your tables"]],
  });
  await one.tap("More", "New game", ...EIGHT);
  await one.page.getByText("House rules").tap();
  await inspect(one, "start");

  await inspect(await (await newPhone()).open(table.keys.watch), "watch");
  await table.enter({ type: "void" }, { type: "finish" });
  await tour(one, { finished: [["Table"], one.winners] });
  one.network.cut();
  await one.sees("No connection");
  await inspect(one, "offline");

  await one.tap("One more lap", "Only this lap", "king of diamonds", WIDEST, "End of the deal");
  await one.fillHands({ ...othersHold(1), [EIGHT[0]]: "Out" });
  await one.tap("Save");
  await table.enter({ type: "extend", laps: 1 });
  await table.tally(EIGHT[0], othersHold(2));
  one.network.mend();
  await one.sees("Another phone was first");
  await inspect(one, "compare");
});

test("Svarteper's screens, and a newcomer's first", async ({ sitDown, newPhone }) => {
  const [, one] = await sitDown("svarteper", EIGHT, { pairing: "rank" });
  await tour(one, {
    loser: [[WIDEST]],
    svarteper: [["Yes"], one.result],
    checker: [["Is this a pair?", "7 of spades", "7 of hearts"], inTone(one.calls, "yes")],
    refereed: [["Back", "Follow every pair", "First draw"], one.button("Another draw")],
    draw: [["Another draw"]],
    losses: [["Standings"], one.chart],
    "amend-loser": [["1"], one.standings],
    "svarteper-rules": [["Rules"]],
  });
  const suits = await one.texts(one.facts.getByRole("img").locator("i"));
  expect(new Set(suits).size, "each of the three jacks has a shape of its own").toBe(3);

  const newcomer = await (await newPhone()).open();
  await newcomer.tap("Svarteper");
  await newcomer.page.getByText("House rules").tap();
  await inspect(newcomer, "first");
});

test("a television shows the whole game without scrolling", async ({ server, newPhone }) => {
  const table = await server.table("komet", EIGHT);
  const television = await newPhone({ viewport: { width: 1920, height: 1080 }, isMobile: false });
  await television.open(table.keys.watch);
  const scenes = {
    takers: () => table.deal({ type: "claim", player: "Bo", card: "KD" }),
    result: () => table.enter({ type: "tally", winner: EIGHT[0], cards_left: othersHold(2) }),
    winners: () => table.enter({ type: "finish" }),
  };
  for (const [shown, act] of Object.entries(scenes)) {
    await act();
    await expect(television[shown]).toBeVisible();
    await inspect(television, `television-${shown}`);
    expect(await television.page.evaluate(() => document.documentElement.scrollHeight), shown).toBe(1080);
  }
});
