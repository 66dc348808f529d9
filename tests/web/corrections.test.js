import { ABC, expect, test } from "./harness/fixtures.js";
import { bodyRows, inTone, names, pressed } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const FROM_NOTHING = { starting_chips: 0 };

async function fourDeals(table) {
  await table.tally("B", { A: 1, C: 1 });
  await table.tally("B", { A: 3, C: 4 }, { comet_holder: "C", stakes: { AD: "A", KD: "C" } });
  await table.tally("B", { A: 1, C: 1 }, { stakes: { AD: "C" } });
  await table.tally("B", { A: 1, C: 1 });
}

test("an old deal opens prefilled, previews whose chips change, and is marked", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC, FROM_NOTHING);
  await fourDeals(table);
  await phone.sees("Deal 5 of 6");
  await phone.tap("Sheet", "2");
  await phone.shows(phone.moves, [/^1\sC\s+−1\s/, /^2\sB\s−4\s−2\s/, /^3\sA\s\+7\s−9\s/]);
  await phone.tap("Change the result");
  await phone.shows(pressed(phone.hands), ["3", "Out", "4", ""]);
  await expect(pressed(phone.hand("C")).last()).toHaveAccessibleName("Comet");
  await phone.shows(phone.stakeTakers, ["A", "C", "Nobody", "Nobody", "Nobody"]);
  await expect(phone.button("Save")).toBeDisabled();

  // The ace's 10 then stay on the star, and C takes them in deal 3.
  await phone.tap("ace of diamonds A", "Nobody");
  await phone.shows(phone.gains, ["−10", "", "+10"]);
  await phone.shows(phone.verdict, ["If you go ahead: Deal 2 is changed: C +10, A −10."]);
  await phone.tap("Save");
  await expect(phone.sheetButtons.nth(1)).toHaveAccessibleName(/^2 .* changed$/);
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: -36, B: 2, C: -3 });
  await phone.tap("Standings");
  await phone.shows(phone.scores, ["2", "−3", "−36"]);
});

test("the loser of an old deal can be changed", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await phone.tap("A", "Yes", "A", "Yes", TO.amend(1), "C", "Save");
  await expect(phone.sheetButtons.first()).toHaveAccessibleName(/^1 C .* changed$/);
  await phone.settled();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 0, C: 1 });
});

test("the sheet names each dealer, and after an undo the same player deals again", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC, FROM_NOTHING);
  await fourDeals(table);
  await phone.tap("Sheet");
  await expect(phone.sheetButtons).toHaveCount(4);
  for (const [row, dealer] of [..."ABCA"].entries())
    await expect(phone.sheetButtons.nth(row)).toHaveAccessibleName(`${row + 1} B went out. ${dealer} dealt.`);
  await phone.tap("Undo", "Play");
  await phone.shows(phone.heading, ["Deal 4 of 6 Komet · A deals"]);
  await phone.shows(phone.dealer, ["deals −15"]);
});

test("a latecomer sits down and a player leaves, and earlier deals stand", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC, FROM_NOTHING);
  await table.tally("B", { A: 1, C: 1 });
  await table.tally("B", { A: 1, C: 1 });
  const earlier = (await table.get("/sheet")).rows.map(({ changes }) => changes);
  await phone.sees("Deal 3 of 6");
  await phone.tap(GAME_MENU, "Change players");
  await phone.addNames("D");
  await phone.tap("Move D up", "Move D up", "Save");
  await phone.shows(names(phone.balances), ["A", "D", "B", "C"]);
  await phone.sees("C deals");
  for (const _ of [3, 4]) await phone.endDeal({ A: 1, D: "Out", B: 1, C: 1 });
  await phone.settled();
  await phone.tap(GAME_MENU, "Change players", "Remove C");
  await phone.page.getByLabel("Next dealer").selectOption("B");
  await phone.tap("Save");
  await phone.sees("Komet · B deals");
  await phone.tap("Sheet", "Standings");
  await phone.shows(names(bodyRows(phone.standings).filter({ hasText: "has left" })), ["C"]);
  await phone.settled();
  expect((await table.get("/sheet")).rows.slice(0, 2).map(({ changes }) => changes)).toStrictEqual(earlier);
});

test("another dealer, other hands, a recount, a transfer, a misdeal, and one more lap", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC, FROM_NOTHING);
  phone.expectedFailures = /422/;
  await phone.tap(GAME_MENU, "Another dealer", /^B$/);
  await phone.shows(phone.handSizes, ["17", "17", "18"]);
  await phone.tap("C: one fewer");
  await phone.sees("52", inTone(phone.verdict, "refusal"));
  await phone.tap("A: one more", "Save");
  await phone.sees("B deals and pays");
  await phone.settled();
  expect((await table.get()).hands).toStrictEqual({ A: 18, B: 17, C: 17 });

  await phone.tap(GAME_MENU, "Recount", "A: one fewer", "B: one more", "Save");
  await phone.settled();
  expect((await table.get()).hands).toStrictEqual({ A: 17, B: 18, C: 17 });

  await phone.tap(GAME_MENU, "Move chips");
  await phone.tapIn(phone.panel("From"), "A");
  await phone.tapIn(phone.panel("To"), "C");
  await phone.page.getByLabel("Chips").fill("2");
  await phone.page.getByLabel("Reason").fill("forgot to say it");
  await phone.tap("Save");
  await phone.shows(phone.balanceFigures, ["−2", "−15", "2"]);
  await phone.tap(GAME_MENU, "Misdeal", "Yes");
  await phone.shows(phone.balanceFigures, ["−2", "0", "2"]);
  await phone.tap(GAME_MENU, "One more lap", "Yes");
  await phone.sees("Deal 1 of 9");
  await phone.tap("Sheet");
  await expect(phone.sheetButtons).toHaveAccessibleName(/forgot to say it/);
});

test("finishing in the middle of a lap is remarked on first, and a lap more reopens", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", ABC);
  await table.tally("B", { A: 1, C: 1 });
  const path = `/games/${(await table.get()).id}/events?dry_run=true`;
  const { calls } = await table.call("POST", path, { type: "finish" });
  await phone.sees("Deal 2 of 6");
  await phone.tap(GAME_MENU, "Finish the game");
  await phone.sees(calls.find(({ code }) => code === "uneven_finish").text, phone.dialog);
  await phone.tap("Yes");
  await phone.shows(phone.winners, ["B wins"]);
  await phone.tap(GAME_MENU, "One more lap", "Only this lap");
  await phone.sees("Deal 2 of 3");
});
