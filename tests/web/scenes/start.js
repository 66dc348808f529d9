// The first minute, the rules and the Table tab.

const type = (phone, word, text) => phone.page.getByLabel(word("new-name")).fill(text);

export async function firstVisit({ phone, players, tap, shot, word }) {
  await phone.open();
  await shot("welcome");
  await type(phone, word, players.join(", "));
  await tap("add");
  await shot("seated");
  await tap("rearrange");
  await shot("the seats");
  await tap("ok");
  await type(phone, word, "Å".repeat(41));
  await shot("a name is refused");
  await type(phone, word, "");
  await phone.unfold(word("house-rules"));
  await phone.page.getByRole("switch").first().scrollIntoViewIfNeeded();
  await shot("house rules");
  await phone.main.getByRole("button", { pressed: false }).nth(1).tap();
  await shot("points");
  await tap("nav-sheet");
  await shot("no sheet");
  await tap("nav-season");
  await shot("no season");
  await tap("nav-menu");
  await shot("no table");
  await tap("tables");
  await shot("no tables");
}

export async function nextGame({ table, phone, tap, shot, word }) {
  const played = await table("komet", 1);
  await played.enter({ type: "finish" });
  await phone.open(played.keys.play);
  await tap("nav-menu", "new-game");
  const known = phone.page.getByRole("group", { name: word("known-names") }).getByRole("button");
  for (const name of (await known.all()).slice(0, 3)) await name.tap();
  await shot("new game");
  await tap("again-options");
  await shot("same again");
  await tap("cancel", word("how-to-play", { game: "Komet" }));
  await phone.lesson.waitFor();
  await shot("how to play");
  await phone.lesson.locator("dl").nth(1).scrollIntoViewIfNeeded();
  await shot("the lesson's cards");
  await tap("nav-table", "this-game", "rules");
  await shot("rules");
}

export async function tableTab({ server, table, phone, players, tap, shot, word }) {
  await phone.open((await server.table()).keys.watch);
  await shot("nothing to watch");
  const played = await table("svarteper", 1);
  const { id } = await played.start("komet", players);
  await played.start("points", players);
  await phone.open(played.keys.play);
  await tap("nav-menu");
  await shot("the Table tab");
  await tap("rename-table");
  await shot("name the table");
  await phone.dialog.getByRole("textbox").fill("Stugan");
  await tap("save", "share");
  await shot("invite");
  await tap("back", "television");
  await shot("television");
  await tap("back", "bin");
  await shot("an empty bin");
  await played.call("DELETE", `/games/${id}`);
  await phone.button(word("bring-back")).waitFor();
  await shot("the bin");
  await tap("back", "tables");
  await shot("your tables");
  await tap("back", "delete-table");
  await phone.button(word("bring-back")).waitFor();
  await shot("a deleted table");
  await tap("delete");
  await phone.button(word("delete")).waitFor();
  await shot("for good");
}
