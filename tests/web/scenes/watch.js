// What a watcher sees, on a television and on a phone.

const SCREENS = ["tv", "phone", "tablet"];

export async function game({ table, phone, players, shot, word }) {
  const komet = await table("komet", 4, { laps: 9 });
  await phone.open(komet.keys.watch);
  await shot("between deals", SCREENS);
  await komet.deal({ type: "claim", player: players[1], card: "KD" });
  await phone.takers.waitFor();
  await shot("in a deal", SCREENS);
  await komet.enter({ type: "void" }, { type: "finish" });
  await phone.sees(word("game-over"));
  await shot("game over", SCREENS);
  for (const kind of ["svarteper", "points"]) {
    await phone.open((await table(kind, 3)).keys.watch);
    await shot(kind, SCREENS);
  }
}

export async function board({ table, phone, shot }) {
  const club = await table("komet", 2, { laps: 9 });
  await club.start("svarteper", ["Kari", "Nils", "Tove"]);
  await club.deal({ type: "loser", player: "Nils" });
  await club.start("komet", ["Gun", "Leif", "Maj", "Per"]);
  await club.tally("Maj", { Gun: 2, Leif: 4, Per: 1 });
  await club.enter({ type: "finish" });
  await phone.open(club.keys.watch);
  await phone.records.first().waitFor();
  await shot("several games", SCREENS);
}

export async function code({ phone, shot }) {
  await phone.visit(undefined, "tv");
  await phone.page.getByText(/^\d{3} \d{3}$/).waitFor();
  await shot("the code", ["tv", "phone"]);
}
