// A game's link opens that game and its Same again, and the phone shows nothing that the key cannot use.

import { ABC, expect, NETWORK_FAILURES, SMALL, TV, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { buttons } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

/** A club with two games on, and what follows `#key=` in each link to the first. */
async function club(server) {
  const table = await server.table();
  const { id } = await table.start("komet", ABC);
  await table.tally("B", { A: 1, C: 2 });
  await table.start("svarteper", ["Ola", "Kari"]);
  const links = await table.call("GET", `/tables/${table.id}/links?game=${id}`);
  const [play, watch] = [links.play, links.watch].map(({ url }) => url.split("#key=")[1]);
  return { table, id, play, watch };
}

// A request that the key may not make would be an error in the console, and fail the test.
test("a game's play link enters, mends and plays again, and leads nowhere else", async ({ server, newPhone }) => {
  const { table, play } = await club(server);
  const one = await (await newPhone(SMALL)).open(play);
  await one.shows(one.bannerButtons, []);
  await one.tap("Table");
  await expect(buttons(one.main).first()).toHaveText("Your tables");
  await inspect(one, "game-only-menu");
  await one.tap("Your tables");
  await one.shows(one.tableButtons, [/one game/]);
  await one.tap(GAME_MENU, "Change players");
  await one.shows(one.knownNames, ABC);
  await one.tap("Back", TO.mend(1, "Other dealer"), "Back");

  for (const screen of [
    "history",
    "season",
    "player&player=A",
    "settle",
    "settlements",
    "bin",
    "share",
    "television",
    "start",
  ]) {
    await one.visit(`${play.split("&")[0]}&screen=${screen}`);
    await one.reload();
    await one.refereed();
    await one.sees("Deal 2 of 6", one.heading);
  }
  await one.tap(GAME_MENU, "Finish the game", "Yes", "Play");
  await expect(one.button("Same again")).toBeVisible();
  await one.shows(one.button(/^(Settle up|New game)/), []);
  await inspect(one, "game-only-over");
  await one.settled();

  one.expectedFailures = NETWORK_FAILURES;
  one.network.cut();
  await one.tap("Same again");
  await one.endDeal({ A: 3, B: 4, C: "Out" });
  await one.reopen();
  await one.sees("Deal 2 of 6", one.heading);
  one.network.mend();
  await one.settled();
  expect((await table.games()).map((it) => `${it.kind} ${it.deals_done}`)).toStrictEqual([
    "komet 1",
    "svarteper 0",
    "komet 1",
  ]);
});

test("a television with a game's watch link follows a Same again from the table's own link", async ({
  server,
  newPhone,
}) => {
  const { table, id, watch } = await club(server);
  const tv = await (await newPhone(TV)).open(watch);
  await tv.sees("Deal 2 of 6", tv.watch);
  const one = await (await newPhone()).open(`${table.keys.play}&game=${id}`);
  await one.tap(GAME_MENU, "Finish the game", "Yes", "Play");
  await tv.sees("wins", tv.watch);
  await one.tap("Same again");
  await tv.sees("Deal 1 of 6", tv.watch);
  // As after a power-off: the address then names no game.
  await tv.reopen();
  await tv.sees("Deal 1 of 6", tv.watch);
  await tv.tap("Table");
  await expect(buttons(tv.main).first()).toHaveText("Your tables");

  tv.expectedFailures = /40[14]/;
  await one.tap(TO.invite, "Replace the links", "Replace the links");
  await tv.tap("Play");
  await tv.sees("This link opens no table");
});

test("the invitation says what each link opens", async ({ server, newPhone }) => {
  const { table, id, play } = await club(server);
  const one = await (await newPhone(SMALL)).open(`${table.keys.play}&game=${id}`);
  await one.tap(TO.invite);
  await one.sees("It opens nothing else at the table");
  await expect(one.playLink).toHaveValue(new RegExp(`#key=${play}$`));
  await inspect(one, "invite-game");
  await one.tap("The whole table");
  await one.sees("Opens the whole table");
  await expect(one.playLink).toHaveValue(new RegExp(`#key=${table.keys.play}$`));
});

test("a link whose game is deleted says so, and offers no new one", async ({ server, newPhone }) => {
  const { table, id, play } = await club(server);
  const one = await (await newPhone()).open(play);
  one.expectedFailures = /40[14]/;
  await table.call("DELETE", `/games/${id}`);
  await one.sees("deleted", one.main);
  expect(await one.button("Start").count()).toBe(0);
  await table.call("POST", `/games/${id}/restore`);
  await one.reload();
  await one.sees("Deal 2 of 6", one.heading);
});
