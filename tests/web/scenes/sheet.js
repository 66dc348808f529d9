// The sheet, a deal and its mends, and the forms that put a game right.

export async function grid({ table, phone, players, tap, shot, playDeals }) {
  const [first, second] = players;
  const komet = await table("komet", 0, { laps: 10 });
  await phone.open(komet.keys.play);
  await tap("nav-sheet");
  await shot("empty");
  await playDeals(komet, "komet", 3);
  await phone.button("3").waitFor();
  await shot("three deals");
  await playDeals(komet, "komet", 6);
  await komet.enter({ type: "strike", deal: 9 });
  await komet.enter({ type: "restate", deal: 8, dealer: first });
  await komet.enter({ type: "transfer", from: first, to: second, chips: 12 });
  await komet.enter({ type: "seating", players: ["Siv", ...players.slice(1)] });
  await komet.deal({ type: "claim", player: second, card: "AD" });
  await phone.button("9").waitFor();
  await shot("an evening of everything");
  await tap("9");
  await shot("the open deal");
  await tap("ok", "standings");
  await shot("standings");
  await tap("ok", "share-sheet");
  await shot("share");
  await tap("ok", "crossed-out");
  await shot("a mend waits");
}

export async function kinds({ table, phone, tap, shot }) {
  for (const kind of ["svarteper", "points"]) {
    await phone.open((await table(kind, 7)).keys.play);
    await tap("nav-sheet");
    await shot(kind);
    await tap("7");
    await shot(`a deal of ${kind}`);
  }
}

export async function mends({ table, phone, players, tap, shot, word }) {
  const [first, second] = players;
  await phone.open((await table("komet", 3)).keys.play);
  await tap("nav-sheet", "2");
  await shot("a deal");
  await tap("mend-amend");
  await shot("its result");
  await tap("back", "2", "other-mends");
  await shot("other mends");
  await tap("mend-strike");
  await shot("cross out");
  await tap("dealers-rotate");
  await shot("cross out, answered");
  await tap("cross-out", "crossed-out");
  await shot("put back");
  await tap("back", "1", "other-mends", "mend-restate");
  await shot("dealer and players");
  await tap("back", "2", "other-mends", "mend-insert");
  await phone.fillHands({ ...Object.fromEntries(players.map((player) => [player, 2])), [second]: word("out") });
  await shot("a forgotten deal");
  await tap("save");
  await shot("who dealt");
  await tap("cancel");
  await phone.tapIn(phone.hand(first), /\+$/);
  await phone.dialog.getByRole("button", { name: /^\d+$/ }).last().tap();
  await shot("refused");
}

export async function corrections({ table, phone, tap, shot }) {
  const komet = await table("komet", 1);
  await phone.open(komet.keys.play);
  for (const form of ["change-seats", "deal-otherwise", "about"]) {
    await tap("this-game", form);
    await shot(form);
    await tap("back");
  }
  await komet.enter({ type: "deal" });
  await tap("this-game", "recount");
  await shot("recount");
  await tap("back");
  for (const question of ["misdeal", "one-more-lap"]) {
    await tap("this-game", question);
    await shot(question);
    await tap("cancel");
  }
  await komet.enter({ type: "void" });
  await tap("this-game", "finish-game");
  await shot("finish");
}
