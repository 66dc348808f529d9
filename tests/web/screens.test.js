// Every screen, with eight players whose names are long or look like markup.

import assert from "node:assert/strict";
import { evening } from "./harness/evening.js";
import { inspect } from "./harness/inspect.js";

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

/** Each stop is the taps that lead to a screen, and a selector that shows that it is complete. */
async function tour(phone, stops) {
  for (const [name, [taps, complete = "main"]] of Object.entries(stops)) {
    await phone.tap(...taps);
    await phone.page.locator(complete).first().waitFor();
    await phone.settled();
    await inspect(phone, name);
  }
}

evening("Komet's screens", async ({ sitDown, phone }) => {
  const [table, one] = await sitDown("komet", EIGHT, { starting_chips: 0 });
  one.expectedFailures = /412|net::ERR_/;
  await table.tally(EIGHT[0], othersHold(2), { comet_holder: WIDEST, stakes: { AD: "<b>x" } });
  await one.sees(`${MARKUP} pays`, ".result");
  await tour(one, {
    result: [[]],
    seating: [["More", "Change players"], ".pill"],
    dealing: [["More", "Another dealer"], "output"],
    transfer: [["More", "Move chips"]],
    cards: [["Table", "Card by card", "2 of hearts", WIDEST], ".due .red"],
    refusal: [["Nobody has it"], "dialog[open]"],
    recount: [["OK", "More", "Recount"]],
    claim: [["Table", "Show the star", "king of diamonds"]],
    star: [[WIDEST], ".taker"],
    count: [["End of the deal"]],
  });
  await one.fillHands({ ...othersHold(1), [EIGHT[0]]: "Out", Bo: [2, "Comet"] });
  await tour(one, {
    tally: [[], ".verdict >> text=pays"],
    sheet: [["Standings"], ".chart"],
    amend: [["1"], ".standings"],
    rules: [["Rules"]],
    menu: [["More"]],
    share: [["Invite"], ".qr"],
    season: [["More", "Standings over time"], ".records"],
    player: [[`1 ${WIDEST}`], ".chart"],
    settle: [["More", "Settle up"], ".debts"],
    chosen: [["Games"], ".toggle"],
    about: [["More", "Date and note"]],
    history: [["More", "History"], ".game"],
    rename: [[WIDEST]],
    delete: [["Cancel", "Delete the table"]],
    tables: [["Cancel", "More", "Your tables"]],
  });
  await one.tap("More", "New game", ...EIGHT);
  await one.page.getByText("House rules").tap();
  await inspect(one, "start");

  await inspect(await (await phone()).open(table.keys.watch), "watch");
  await table.enter({ type: "void" }, { type: "finish" });
  await tour(one, { finished: [["Table"], ".winners"] });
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

evening("Svarteper's screens, and a newcomer's first", async ({ sitDown, phone }) => {
  const [, one] = await sitDown("svarteper", EIGHT, { pairing: "rank" });
  await tour(one, {
    loser: [[WIDEST]],
    svarteper: [["Yes"], ".result"],
    checker: [["Is this a pair?", "7 of spades", "7 of hearts"], ".yes"],
    refereed: [["Back", "Follow every pair", "First draw"], "text=Another draw"],
    draw: [["Another draw"]],
    losses: [["Standings"], ".chart"],
    "amend-loser": [["1"], ".standings"],
    "svarteper-rules": [["Rules"]],
  });
  const suits = await one.texts(".facts .card i");
  assert.equal(new Set(suits).size, 3, "each of the three jacks has a shape of its own");

  const newcomer = await (await phone()).open();
  await newcomer.tap("Svarteper");
  await newcomer.page.getByText("House rules").tap();
  await inspect(newcomer, "first");
});

evening("a television shows the whole game without scrolling", async ({ server, phone }) => {
  const table = await server.table("komet", EIGHT);
  const television = await phone({ viewport: { width: 1920, height: 1080 }, isMobile: false });
  await television.open(table.keys.watch);
  const scenes = {
    ".taker": () => table.deal({ type: "claim", player: "Bo", card: "KD" }),
    ".result": () => table.enter({ type: "tally", winner: EIGHT[0], cards_left: othersHold(2) }),
    ".winners": () => table.enter({ type: "finish" }),
  };
  for (const [shown, act] of Object.entries(scenes)) {
    await act();
    await television.page.locator(shown).waitFor();
    await inspect(television, `television-${shown.slice(1)}`);
    assert.equal(await television.page.evaluate(() => document.documentElement.scrollHeight), 1080, shown);
  }
});
