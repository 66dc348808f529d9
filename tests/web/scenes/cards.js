// Komet card by card, and Svarteper.

const card = (phone, code) => phone.cards.and(phone.page.locator(`[data-spot="card ${code}"]`)).last();

export async function komet({ table, phone, players, tap, shot, word }) {
  const game = await table("komet", 2);
  await phone.open(game.keys.play);
  await tap("full-komet");
  await shot("first lead");
  await card(phone, "JH").tap();
  await shot("a lead is picked");
  await phone.nextSeat.tap();
  for (const seat of [0, 1, 2]) await phone.seats.nth((seat + 3) % players.length).tap();
  await shot("a stop");
  await card(phone, "10D").tap();
  await phone.nextSeat.tap();
  await phone.seats.first().tap();
  await shot("a card is due");
  await card(phone, "QH").tap();
  await shot("a wrong card");
  await tap("another-card");
  await shot("which card");
  await card(phone, "QS").tap();
  await shot("replaced");

  const ending = await table("komet");
  const hands = Object.fromEntries(players.map((player, seat) => [player, seat ? 2 : 54 - 2 * players.length]));
  const played = ["AH", "4C"].map((card) => ({ type: "play", player: players[1], card }));
  await ending.enter({ type: "deal", hands }, ...played);
  await phone.open(ending.keys.play);
  if (players.length > 2) {
    await phone.sees(word("who-holds-comet"));
    await shot("who holds the comet");
    await tap("wrong-card");
    await shot("the wrong card, when out");
  }
}

export async function loser({ table, phone, tap, shot }) {
  await phone.open((await table("svarteper")).keys.play);
  await shot("first deal");
  await phone.open((await table("svarteper", 7)).keys.play);
  await shot("between deals");
  await phone.seats.last().tap();
  await shot("was it");
  await tap("cancel", "is-pair");
  await card(phone, "7S").tap();
  await shot("is this a pair");
  await card(phone, "7H").tap();
  await shot("no pair");
}

export async function pairs({ table, phone, tap, shot }) {
  await phone.open((await table("svarteper", 3, { variant: "joker" })).keys.play);
  await tap("full-svarteper");
  await shot("first pair");
  for (const [seat, rank] of ["3", "Q"].entries()) {
    for (const suit of "SC") await card(phone, rank + suit).tap();
    await phone.seats.nth(seat).tap();
  }
  await phone.dock.getByRole("button").last().tap();
  await card(phone, "8H").tap();
  await shot("pairs and draws");
  await card(phone, "QC").tap();
  await shot("who laid it");
  await tap("cancel", "other-draw");
  await shot("another draw");
  await tap("back", "end-of-deal");
  await shot("the end");

  const pictures = await table("svarteper", 0, { variant: "pictures", track_draws: false });
  await phone.open(pictures.keys.play);
  await shot("no pictures yet");
  await phone.seats.first().tap();
  await phone.main.getByRole("textbox").fill("Skorstensfejaren");
  await phone.seats.last().tap();
  await shot("pictures");
}
