// The Season tab, settling up and the history.

/** Some finished games over three days, and one that is on. */
async function week({ server, players, playDeals }) {
  const table = await server.table();
  const game = async (kind, deals, more) => {
    await table.call("POST", `/tables/${table.id}/games`, { kind, players, ...more });
    await playDeals(table, kind, deals);
    await table.enter({ type: "finish" });
  };
  await game("komet", 3, { played_on: "2025-07-11", note: "Midsummer, on the porch" });
  await game("komet", 2);
  await game("svarteper", 2, { played_on: "2025-07-12" });
  await game("komet", 1, { played_on: "2025-07-12", counts: false });
  await game("komet", 3);
  return table;
}

const toFoot = (phone) => phone.page.evaluate(() => scrollTo(0, document.body.scrollHeight));

export async function standings(stage) {
  const { phone, tap, shot, word, players } = stage;
  const table = await week(stage);
  await table.start("svarteper", players.slice(0, 2));
  await phone.open(table.keys.play);
  await tap("nav-season");
  await phone.records.first().waitFor();
  await shot("season");
  await toFoot(phone);
  await shot("season, the foot");
  await tap("period");
  await shot("periods");
  await tap("period-dates");
  await phone.page.getByLabel(word("since")).fill("2025-07-01");
  await shot("dates");
  await tap("ok", "period", "period-games");
  await phone.dialog.getByRole("checkbox").first().tap();
  await shot("chosen games");
  await tap("ok", "period", "period-all", "spreadsheet");
  await shot("as a file");
  await tap("cancel");
  await phone.records.first().locator("tbody button").first().tap();
  await phone.main.locator(".trend").waitFor();
  await shot("a player");
  await toFoot(phone);
  await shot("a player, the foot");
  await tap("rename-player");
  await shot("rename");
  await tap("cancel", "back", "history");
  await phone.main.getByTestId("game-title").nth(5).waitFor();
  await shot("history");
  await phone.tap(word("delete-game", { number: 2 }));
  await phone.button(word("undo")).waitFor();
  await shot("a game is deleted");
  await phone.visit(`${table.keys.play}&screen=running`);
  await phone.button(word("new-game")).waitFor();
  await shot("another game");
}

export async function settling(stage) {
  const { phone, tap, shot, word } = stage;
  const table = await week(stage);
  await phone.open(table.keys.play);
  await tap("nav-season", "settle-up");
  await phone.debts.first().waitFor();
  await shot("owed");
  await tap("chip-value");
  await shot("a chip's value");
  await phone.tap(`50 ${word("unit-ore")}`);
  await phone.total.getByText(word("unit-kronor")).waitFor();
  await tap("how-it-adds-up");
  await shot("how it adds up");
  await tap("ok", "send-text");
  await shot("as a text");
  await tap("ok");
  await phone.debts.getByRole("checkbox").first().tap();
  await phone.main.getByRole("checkbox", { checked: true }).waitFor();
  await shot("one is paid");
  await phone.tap(word("recorded-more", { number: 1 }));
  await shot("a settlement");
  await tap("ok");
  await table.start("komet", stage.players);
  await stage.playDeals(table, "komet", 1);
  await phone.debts.first().waitFor();
  await shot("owed again");
  await tap("settlements");
  await shot("earlier settlements");
  await tap("back", "households");
  await shot("no households");
  await tap("new-household");
  for (const at of [0, 1]) await phone.dialog.getByRole("group").getByRole("button").nth(at).tap();
  await shot("a new household");
  await tap("save");
  await phone.main.getByRole("listitem").waitFor();
  await shot("households");
}

export async function empty({ server, table, phone, tap, shot, word }) {
  const { keys } = await server.table();
  for (const screen of ["season", "history", "running", "settlements"]) {
    await phone.visit(`${keys.play}&screen=${screen}`);
    await phone.main.locator(".empty").waitFor();
    await shot(`${screen}, empty`);
  }
  await phone.open((await table("komet")).keys.play);
  await tap("nav-season");
  await phone.button(word("history")).waitFor();
  await shot("before a deal");
  await phone.main.getByTestId("name").first().tap();
  await phone.main.getByRole("switch").waitFor();
  await shot("a new player");
  await tap("back", "settle-up");
  await shot("nothing owed");
}
