// The page records what was meant: once, in the game that is shown, and with its effects in sight.

import { Finger, uncovered } from "./harness/finger.js";
import { ABC, expect, FIVE, SMALL, THREE, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { GAME_MENU, TO } from "./harness/ways.js";

for (const [kind, result, taps] of [
  ["svarteper", { type: "loser", player: "Bo" }, (phone) => phone.tap("Bo", "Yes")],
  [
    "points",
    { type: "points", points: { Anna: 5, Bo: 0 } },
    (phone) => phone.tap("Enter points", "5", "Others 0", "Save"),
  ],
  [
    "komet",
    { type: "tally", winner: "Bo", cards_left: { Anna: 3 } },
    async (phone) => {
      await phone.tap("End of the deal");
      await phone.fillHands({ Anna: 3, Bo: "Out" });
      await phone.tap("Save");
    },
  ],
]) {
  test(`a result that another phone has just entered is questioned, in ${kind}`, async ({ sitDown }) => {
    const [table, phone] = await sitDown(kind, ["Anna", "Bo"]);
    await table.deal(result);
    await phone.sees("Deal 2", phone.heading);
    await taps(phone);
    await phone.sees("Another phone has just entered this result, as deal 1.", phone.dialog);
    expect((await table.get()).deals_done).toBe(1);
    await phone.tap("Enter this too");
    await expect.poll(async () => (await table.get()).deals_done).toBe(2);
  });
}

test("the same loser a deal later is not questioned, whichever phone entered the first", async ({ sitDown }) => {
  const [table, phone] = await sitDown("svarteper", ABC);
  await table.deal({ type: "loser", player: "B" });
  await phone.sees("Deal 2", phone.heading);
  await phone.page.clock.setFixedTime(Date.now() + 120_000);
  await phone.tap("B", "Yes", "B", "Yes");
  await expect.poll(table.scores).toStrictEqual({ A: 0, B: 3, C: 0 });
});

test("Undo is only where its game is shown", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  for (const [way, undos] of [
    [["End of the deal"], 0],
    [["Table"], 0],
    [["New game"], 0],
    [["Sheet"], 1],
    [["Play"], 1],
  ]) {
    await phone.tap(...way);
    await expect(phone.button("Undo")).toHaveCount(undos);
  }
  await phone.tap(TO.newGame, "Anna", "Bo", "Start");
  await phone.sees("Anna, Bo and Cia", phone.dialog);
});

test("a bounce on a seat plays one card, and a quick second tap another", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", FIVE);
  await phone.tap("Card by card", "5 of diamonds", "Bo");
  const [finger, cia] = [await Finger.on(phone), await phone.button("Cia").evaluate(uncovered)];
  await Promise.all([0, 60, 250, 150].map((gap) => finger.tap(cia, gap)));
  await phone.tap("Dag");
  const plays = async () => (await table.log()).slice(2).map(({ player, card }) => `${player} ${card}`);
  await expect.poll(plays).toStrictEqual(["Cia 6D", "Cia 7D", "Dag 8D"]);
});

test("a stake is taken back in one entry, and the only one leaves no deal open", async ({ sitDown }) => {
  const [table, phone] = await sitDown("komet", THREE);
  await phone.tap("ace of diamonds", "Anna", "ace of diamonds", "Nobody");
  await phone.settled();
  expect((await table.get()).phase).toBe("between_deals");
  await phone.tap("ace of diamonds", "Anna", "king of diamonds", "Bo", "Komet!", "queen of diamonds", "Cia");
  await phone.settled();
  const { seq } = await table.get();
  await phone.tap("ace of diamonds", "Nobody");
  await phone.settled();
  expect((await table.log()).slice(seq)).toStrictEqual([{ type: "withdraw", card: "AD" }]);
  await phone.shows(phone.takers, ["Bo", "Cia"]);
  await inspect(phone, "withdrawn");
  await phone.tap("Undo");
  await phone.shows(phone.takers, THREE);
});

test("when the last card ends a deal, its result is in sight and stays", async ({ server, newPhone }) => {
  const table = await server.table("komet", FIVE);
  const hands = { Anna: 13, Bo: 2, Cia: 13, Dag: 12, Eva: 12 };
  await table.enter({ type: "deal", hands }, { type: "play", player: "Bo", card: "8D" });
  const one = await (await newPhone(SMALL)).open(table.keys.play);
  if (await one.button("Card by card").count()) await one.tap("Card by card");
  await one.button("Bo").dblclick();
  await inSight(one, one.result.or(one.button("Next deal")), 2, "ended-by-the-cards");
  await inspect(one, "ended-by-the-cards");
  await one.tap("Next deal");
  await one.sees("Deal 2", one.heading);
  expect(await table.types()).toStrictEqual(["deal", "play", "play"]);
});

test("a mend that reopens a game, and a lap that drops its end score, say so first", async ({ sitDown }) => {
  const [table, phone] = await sitDown("points", ["A", "B"], { ends_at: 10 });
  for (const A of [4, 6]) await table.deal({ type: "points", points: { A, B: 0 } });
  await phone.sees("A wins");
  await phone.tap(GAME_MENU, "One more lap");
  await phone.sees("The game no longer ends at 10", phone.dialog);
  await inspect(phone, "end-score-dropped");
  await phone.tap("Cancel", TO.mend(2, "Cross out"));
  await phone.sees("The game is no longer over", phone.dock);
  await inspect(phone, "reopened");
});
