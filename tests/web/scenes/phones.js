// Saying it in words, and two phones that differ.

const expectFailures = (phone) => {
  phone.expectedFailures = /40[49]|412|net::ERR_/;
};

export async function say({ table, phone, players, tap, shot }) {
  await phone.open((await table("komet", 2)).keys.play);
  await tap("this-game", "say");
  await shot("empty");
  const field = phone.main.getByRole("textbox");
  await field.fill("hm hm");
  await shot("not understood");
  const [winner, ...others] = players.map((player) => `"${player}"`);
  await field.fill(`tally ${winner} ${others.map((player, seat) => `${player}=${1 + (seat % 3)}`).join(" ")}`);
  await phone.understood.waitFor();
  await shot("understood");
}

/** The phone enters `here` with no network, and the server gets `there`. Each is a list of winners, by seat. */
async function part({ table, phone, players, tap, word }, here, there, andThen) {
  const game = await table("komet");
  const handsOf = (winner) => Object.fromEntries(players.filter((it) => it !== winner).map((it) => [it, 1]));
  await phone.open(game.keys.play);
  expectFailures(phone);
  phone.network.cut();
  for (const seat of here) {
    await tap("end-of-deal");
    await phone.fillHands({ ...handsOf(players[seat]), [players[seat]]: word("out") });
    await tap("save");
  }
  for (const seat of there) await game.tally(players[seat], handsOf(players[seat]));
  await andThen?.(game);
  phone.network.mend();
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  return game;
}

export async function clash(stage) {
  const { phone, tap, shot, word } = stage;
  await part(stage, [0], [1]);
  await phone.sees(word("compare-hint"));
  await shot("two results");
  await tap("save");
  await shot("leave out");
  await tap("yes");
  await part(stage, [0, 1], [1]);
  await phone.sees(word("compare-hint"));
  await shot("one deal off");
  await tap("nav-menu");
  await shot("a banner");
  await tap("nav-table", "drop-all", "drop");
  await part(stage, [0], [], (game) => game.enter({ type: "finish" }));
  await phone.sees(word("compare-hint"));
  await shot("refused");
  await tap("drop-all", "drop");
  await part(stage, [0], [], async (game) => game.call("DELETE", `/games/${(await game.get()).id}`));
  await phone.sees(word("game-gone"));
  await shot("deleted");
}
