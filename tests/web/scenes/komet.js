// Komet by its highlights.

export async function star({ table, phone, players, tap, shot, word }) {
  const [first, second] = players;
  await phone.open((await table("komet")).keys.play);
  await shot("first deal");
  await phone.open((await table("komet", 2)).keys.play);
  await shot("between deals");
  await phone.result.getByRole("button").tap();
  await shot("why");
  await tap("ok", "this-game");
  await shot("the game's menu");
  await tap("move-chips");
  await shot("move chips");
  await tap("back");
  await phone.starCards.nth(2).tap();
  await shot("who took it");
  await phone.seats.last().tap();
  await phone.starCards.nth(0).tap();
  await phone.seats.first().tap();
  await tap("undo");
  await shot("a stake is taken");
  await tap("end-of-deal");
  await shot("end, empty");
  const hands = Object.fromEntries(players.map((player, seat) => [player, 1 + (seat % 3)]));
  await phone.fillHands({ ...hands, [first]: [3, word("comet")], [second]: word("out") });
  await shot("end, filled");
}
