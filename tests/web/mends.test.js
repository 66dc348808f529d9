// Redo, and mending the sheet: a deal crossed out, a forgotten one added, another dealer or other players.

import { Finger } from "./harness/finger.js";
import { ABC, BO_OUT, expect, FIVE, NETWORK_FAILURES, SMALL, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inSight, inspect } from "./harness/inspect.js";
import { buttons, pressed } from "./harness/locators.js";
import { TO } from "./harness/ways.js";

const choose = (phone, label, option) => phone.page.getByLabel(label).selectOption({ label: option });
const dealsOn = async (table) => (await table.get("/sheet")).rows.filter(({ type }) => type === "deal");
const tells = (phone, rows) =>
  expect.poll(() => phone.sheetButtons.evaluateAll((all) => all.map((it) => it.ariaLabel))).toStrictEqual(rows);

async function losses(table, ...losers) {
  for (const player of losers) await table.deal({ type: "loser", player });
}

test("Redo is there only after an undo, and never where Undo was", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await losses(table, "A", "B", "C");
  await phone.sees("Deal 4");
  await phone.shows(phone.redo, []);
  const { x, y, width, height } = await phone.button("Undo").boundingBox();
  const [finger, edge] = [await Finger.on(phone), { x: x + width - 2, y: y + height / 2 }];
  // A double tap is one undo, and a slow third tap is one more.
  await finger.tap(edge);
  await finger.tap(edge, 140);
  await phone.sees("Deal 3", phone.heading);
  await phone.settled();
  await finger.tap(edge);
  await phone.sees("Deal 2", phone.heading);
  await phone.settled();
  await inspect(phone, "redo");
  await phone.tap("Redo", "Redo");
  await phone.shows(phone.redo, []);
  await phone.settled();
  expect((await table.types()).slice(6)).toStrictEqual(["undo", "undo", "redo", "redo"]);
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 1 });
});

test("with the server away, a double is crossed out and a forgotten deal is added", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await phone.sees("Deal 2 of 6");
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.tap("End of the deal");
  await phone.fillHands(BO_OUT);
  await phone.tap("Save");
  await phone.sees("Enter it a second time?", phone.dialog);
  await inspect(phone, "same-as-last");
  await phone.tap("Enter this too", "ace of diamonds", "Cia", TO.mend(2, "Cross out"));
  await phone.sees("Deal 3 is being played");
  await phone.tap("Back to deal 3");
  await phone.endDeal({ Anna: "Out", Bo: 1, Cia: 2 });

  await phone.tap(TO.mend(2, "Cross out"));
  await phone.shows(phone.laterDealers, ["From deal 2: Bo", "From deal 2: Cia"]);
  await expect(phone.button("Cross out")).toBeDisabled();
  await phone.tap("The deal went round");
  await phone.shows(phone.moves, ["Anna +3 85", "Bo −7 91", "Cia +14 104"]);
  await expect(phone.waiting).toBeVisible();
  await inspect(phone, "strike");
  await phone.tap("Cross out");
  await phone.shows(phone.struckDeals, ["−3 −8 −4"]);

  // Anna took the ace's 10 in it, so Cia's ace is worth only 5.
  await phone.tap(TO.mend(1, "Add a forgotten deal"));
  await phone.fillHands({ Anna: 1, Bo: 1, Cia: "Out" });
  await choose(phone, "When was it played?", "Before deal 2");
  await phone.tap("ace of diamonds", "Anna");
  await inspect(phone, "insert");
  await phone.tap("Save", "Cancel", "Save");
  for (const way of await phone.laterDealers.all()) await expect(way).toBeInViewport({ ratio: 1 });
  await phone.shows(phone.laterDealers, ["From deal 3: Cia", "From deal 3: Bo"]);
  await phone.tap("The deal went round");
  await tells(phone, [
    "1 Bo went out. Anna dealt.",
    "Crossed out: Bo went out, Anna 3, Cia 4, the comet fell. Bo dealt.",
    "2 Cia went out. Bo dealt. added later",
    "3 Anna went out. Cia dealt.",
  ]);
  await inspect(phone, "mended-sheet");
  phone.network.mend();
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ Anna: 94, Bo: 90, Cia: 86 });
  expect((await dealsOn(table)).map(({ dealer }) => dealer)).toStrictEqual(THREE);
});

test("who dealt the later deals is not asked where it changes no score", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", ABC);
  for (const A of [1, 2, 4]) await table.deal({ type: "points", points: { A, B: 0, C: 0 } });
  await phone.tap(TO.mend(2, "Cross out"));
  await phone.shows(phone.moves, ["A −2 5", "B 0", "C 0"]);
  await phone.shows(phone.laterDealers, []);
  await phone.tap("Cross out");
  await phone.settled();
  expect((await dealsOn(table)).map(({ dealer }) => dealer)).toStrictEqual(["A", "B"]);
});

test("a long refusal moves and covers nothing, and the rest of it is one tap away", async ({ server, newPhone }) => {
  const phone = await newPhone(SMALL);
  await phone.open((await server.table("komet", FIVE)).keys.play);
  await phone.tap("End of the deal");
  await phone.fillHands(Object.fromEntries(FIVE.map((player, seat) => [player, seat || "Out"])));
  const dock = await phone.dock.boundingBox();
  for (const player of FIVE.slice(1, 3)) {
    await phone.fillHands({ [player]: "6+" });
    await phone.tap("20");
  }
  await phone.shows(phone.verdict.locator(".clamped"), ["Bo can hold at most 11 cards."]);
  expect(await phone.dock.boundingBox()).toStrictEqual(dock);
  await inSight(phone, buttons(phone.main), 45, "refused");
  await buttons(phone.verdict).tap();
  await phone.sees(/^Bo can hold at most 11 cards\. Cia can .* Count again\./, phone.dialog);
});

test("a player who was left off a deal is added, overruled, and offered a seat", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 }, { comet_holder: "Cia", stakes: { AD: "Anna" } });
  await phone.tap(TO.mend(1, "Other dealer or players"));
  await phone.addNames("Dag");
  await phone.shows(pressed(phone.hands), ["3", "Out", "4", ""]);
  await expect(pressed(phone.hand("Cia")).last()).toHaveAccessibleName("Comet");
  await phone.fillHands({ Dag: "6+" });
  await phone.tap("20");
  await inspect(phone, "restate");
  await phone.tap("We are sure", "Yes");
  await phone.sees("Dag has no seat now", phone.dialog);
  await expect(phone.sheet.locator("button")).toHaveAttribute("aria-label", /other dealer or players, entered anyway$/);
  await phone.tap("Change players and seats", "Dag", "Save");
  await phone.shows(phone.balanceFigures, ["87", "131", "92", "80"]);
});

test("a form does not outlive the deal that it was opened for, even for a twin", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await losses(table, "A", "A", "A");
  await phone.tap(TO.mend(2, "Cross out"));
  // Deal 2 then has the same dealer and loser as before.
  await table.enter({ type: "strike", deal: 2, dealers: "rotate" });
  await phone.sees("The sheet changed", phone.alerts);
  expect(await phone.button("Cross out").count()).toBe(0);
});

test("on a phone alone, a finished game gets another dealer and a last deal", async ({ newPhone, after }) => {
  const phone = await (await newPhone(await site(after))).open();
  await phone.addNames(...ABC);
  await phone.tap("Svarteper", "Start Svarteper", "A", "Yes", "Finish the game", "Yes");
  await phone.tap(TO.mend(1, "Other dealer or players"));
  await choose(phone, "Who dealt?", "C");
  await phone.tap("Save", TO.mend(1, "Add a forgotten deal"));
  await choose(phone, "When was it played?", "After deal 1");
  await choose(phone, "Who dealt?", "B");
  await phone.tap("B", "Save");
  await tells(phone, [
    "1 A was left with Svarteper. C dealt. other dealer or players",
    "2 B was left with Svarteper. B dealt. added later",
  ]);
  await phone.tap("Play");
  await phone.shows(phone.winners, ["C wins"]);
});

test("refused counts offer the card that would explain them", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  const run = (suit, ranks) => ranks.split(" ").map((rank) => rank + suit);
  /** Bo plays all his 18 cards, but one is entered for Cia. */
  const slip = async (...last) => {
    const cards = [...run("H", "2 3 4 5 6 7 8 9 10 J Q K A"), ...last];
    await table.deal(...cards.map((card) => ({ type: "play", player: card === "7H" ? "Cia" : "Bo", card })));
    await phone.tap("End of the deal");
    await phone.fillHands({ Bo: "Out", Anna: "7+" });
    await phone.tap("17");
    await phone.fillHands({ Cia: "7+" });
    await phone.tap("17");
    await buttons(phone.verdict).tap();
    await phone.sees("Tap the card that Bo really played", phone.dialog);
  };
  await slip(...run("S", "2 3 4 5 6"));
  await inspect(phone, "suspects");
  await phone.tap("OK");
  await phone.fillHands({ Anna: "Comet" });
  await buttons(phone.verdict).tap();
  await phone.tap("7 of hearts", "Save");
  await phone.shows(phone.balanceFigures, ["51", "151", "83"]);
  await phone.settled();
  expect((await table.get()).last_deal.overruled).toBe(false);

  // With the comet down, nothing is left to say, and the card itself ends the deal.
  await table.start("komet", THREE);
  await phone.sees("Deal 1 of");
  await slip("9D", ...run("S", "2 3 4 5"));
  await phone.tap("7 of hearts");
  await phone.shows(phone.balanceFigures, ["68", "134", "83"]);
  await phone.shows(phone.alerts, []);
});
