// The page's engine with a game's key.

import { eventually, test } from "./harness/engine.js";
import { FINISH, loser } from "./harness/events.js";
import { ABC, expect } from "./harness/fixtures.js";

const keyTo = async (table, { id }, access = "play") =>
  /key=(\w+)/.exec((await table.call("GET", `/tables/${table.id}/links?game=${id}`))[access].url)[1];

const dealsIn = async (table) => (await table.games()).map(({ deals_done }) => deals_done).reverse();

async function follow(tab, key, game) {
  const { connection, holdings, own } = tab.engine;
  connection.openTable(holdings.keyNow(key));
  own.followLink(game.id);
  await tab.linkIs("live");
  await eventually(() => tab.game?.number).toBe(game.number);
}

test("a game's key plays on with the server away, is followed to the next game, and asks for no more", async ({
  server,
  newPhone,
}) => {
  const table = await server.table();
  const game = await table.start("svarteper", ABC);
  await table.start("svarteper", ["X", "Y"]);
  const first = await newPhone().open(await keyTo(table, game));
  const watcher = await newPhone().open(await keyTo(table, game, "watch"));
  expect([first.engine.open.isGameOnly.value, first.game.players]).toStrictEqual([true, ABC]);
  await first.goAway();
  for (const player of ["A", "B"]) {
    first.enter(loser(player), FINISH);
    first.sameAgain();
  }
  const tab = await first.phone.restart();
  tab.enter(loser("C"));
  await tab.comeBack();
  expect(await dealsIn(table)).toStrictEqual([1, 0, 1, 1]);
  await eventually(() => [watcher.game?.number, watcher.scores]).toStrictEqual([4, [0, 0, 1]]);

  await table.rename("A", "Anna");
  await eventually(() => tab.game.players).toStrictEqual(["Anna", "B", "C"]);
  expect(tab.backend.players()).not.toContain("X");
  await table.call("DELETE", `/games/${(await table.games())[0].id}`);
  await eventually(() => tab.game?.number).toBe(3);
  const allowed = /^\w+ \/v1\/(games\/|tables\/current|tables\/\w+\/(live|games\/running)\?game=)|^POST .*\/games$/;
  const asked = [tab, watcher].flatMap(({ phone }) => phone.network.asked);
  expect(asked.filter((request) => !allowed.test(request))).toStrictEqual([]);
});

test("Same again with a game's key and with the table's gives one game", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  const { game } = await table.deal(loser("A"), FINISH);
  const two = await newPhone().open(await keyTo(table, game));
  await eventually(() => one.game.phase).toBe("finished");
  await two.goAway();
  for (const tab of [one, two]) tab.sameAgain();
  two.enter(loser("B"));
  await one.settled();
  await two.comeBack();
  await eventually(() => one.scores).toStrictEqual([0, 1, 0]);
  expect(await dealsIn(table)).toStrictEqual([1, 1]);
});

test("Same again from a page of an earlier release is the same game", async ({ sitDown, server }) => {
  const [table, tab, { network }] = await sitDown("svarteper", ABC);
  await tab.goAway();
  tab.sameAgain();
  const { start, startKey } = tab.engine.shown.held.value;
  const headers = { Authorization: `Bearer ${table.keys.play}`, "Idempotency-Key": startKey };
  const request = {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(start),
  };
  expect((await fetch(`http://127.0.0.1:${server.port}/v1/tables/${table.id}/games`, request)).status).toBe(201);
  network.mend();
  await tab.settled();
  expect(await dealsIn(table)).toStrictEqual([0, 0]);
});

test("two games' keys keep their games apart, and each sends its own", async ({ server, newPhone }) => {
  const table = await server.table();
  const games = [await table.start("svarteper", ABC), await table.start("svarteper", ABC)];
  const keys = [await keyTo(table, games[0]), await keyTo(table, games[1])];
  const tab = await newPhone().open(keys[0]);
  await follow(tab, keys[1], games[1]);
  await tab.goAway();
  const { connection, holdings } = tab.engine;
  tab.enter(loser("A"), loser("A"));
  connection.openTable(keys[0]);
  tab.enter(loser("B"), FINISH);
  expect(tab.game.number, "the other game is not its Same again").toBe(1);
  tab.sameAgain();
  connection.openTable(keys[1]);
  expect(tab.game.number).toBe(2);
  await tab.comeBack();
  expect(await dealsIn(table)).toStrictEqual([1, 2, 0]);
  holdings.forget(({ key }) => key === keys[0]);
  expect(holdings.gamesAt(table.id).map(({ number }) => number)).toStrictEqual([2]);
});

test("a game's link does not narrow the table's key, which takes the place of a game's", async ({
  server,
  newPhone,
}) => {
  const table = await server.table();
  const games = [await table.start("svarteper", ABC), await table.start("svarteper", ["X", "Y"])];
  const tab = await newPhone().open(await keyTo(table, games[1]));
  const { holdings, open } = tab.engine;
  const keys = () => [open.key.value, ...holdings.tables.map(({ key }) => key)];
  await follow(tab, table.keys.play, games[1]);
  expect(keys()).toStrictEqual([table.keys.play, table.keys.play]);
  await follow(tab, await keyTo(table, games[0]), games[0]);
  expect(keys()).toStrictEqual([table.keys.play, table.keys.play]);
  expect(open.isGameOnly.value).toBe(false);
});

test("when the table's links are replaced, a game's new link sends what waited in that game only", async ({
  sitDown,
}) => {
  const [table, tab] = await sitDown("svarteper", ABC);
  const [first, second] = [await table.get(), await table.start("svarteper", ["X", "Y"])];
  await eventually(() => tab.engine.holdings.gamesAt(table.id).length).toBe(2);
  await tab.goAway();
  tab.enter(loser("A"));
  tab.engine.own.choose(second.id);
  tab.enter(loser("X"));
  table.keys = (await table.call("POST", `/tables/${table.id}/keys`)).keys;
  tab.phone.network.mend();
  await tab.linkIs("locked");
  await follow(tab, await keyTo(table, first), first);
  await eventually(() => dealsIn(table)).toStrictEqual([1, 0]);
  await eventually(() => [tab.engine.open.isGameOnly.value, tab.waiting]).toStrictEqual([true, 1]);
  await follow(tab, table.keys.play, second);
  await eventually(() => dealsIn(table)).toStrictEqual([1, 1]);
});
