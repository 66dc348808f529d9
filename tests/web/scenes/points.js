// The score pad, and an old sheet brought in.

export async function keypad({ table, phone, players, tap, shot, word }) {
  await phone.open((await table("points", 0, { title: "Chicago", ends_at: 52 })).keys.play);
  await shot("first deal");
  await phone.open((await table("points", 5)).keys.play);
  await shot("between deals");
  await tap("enter-points");
  await shot("keypad, empty");
  for (const seat of players.keys()) await phone.page.keyboard.type(`${["12+5", -5, 0, 150][seat % 4]}\n`);
  await shot("keypad, filled");
  phone.expectedFailures = /net::ERR_/;
  phone.network.cut();
  await tap("save");
  await phone.sees(word("waiting", { n: 1 }));
  await phone.sees(/\S/, phone.connection);
  await shot("no connection");
  await tap("enter-points");
  await phone.page.keyboard.type("99999999");
  await tap("rest-zero");
  await shot("keypad, refused");
}

export async function betweenDeals({ table, phone, players, tap, shot, word }) {
  await phone.open((await table("points", 3, { starts_at: 501 })).keys.play);
  await tap("this-game", "adjustment", "penalty", players[1]);
  await phone.page.getByLabel(word("reason")).fill("Revoke");
  await phone.main.getByRole("textbox").first().fill("5");
  await shot("a penalty");
  await tap("save", "this-game", "change-rules");
  await shot("other rules");
}

export async function oldSheet({ table, phone, players, tap, shot, word }) {
  await phone.open((await table("points")).keys.play);
  phone.expectedFailures = /422/;
  await tap("nav-menu", "bring-in-sheet");
  await shot("nothing pasted");
  const deals = [1, 2, 3].map((deal) => players.map((_, seat) => deal * 7 + seat));
  await phone.page.getByLabel(word("paste-cells")).fill([players, ...deals].map((row) => row.join("\t")).join("\n"));
  await tap("show-sheet");
  await phone.sees(word("which-scores"));
  await shot("asked");
  await tap("running-totals");
  await phone.totals.first().waitFor();
  await shot("preview");
}
