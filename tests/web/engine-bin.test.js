// The bin in the page's engine: nothing is lost to a deletion that is taken back.

import { eventually, test } from "./harness/engine.js";
import { FINISH, loser } from "./harness/events.js";
import { ABC, expect } from "./harness/fixtures.js";

const binned = async (tab) => (await tab.figures((it) => it.bin())).data.games.map(({ number }) => number);

test("what waited on two phones lands when a deleted game is brought back", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("svarteper", ABC, { laps: 9 });
  const [two, { id }] = [await newPhone().open(table.keys.play), one.game];
  await two.goAway();
  two.enter(loser("B"));
  one.phone.network.fails = /events/;
  one.enter(loser("A"));
  await one.backend.deleteGame(id);
  expect([one.game, one.waiting]).toStrictEqual([undefined, 0]);
  expect(await binned(one)).toStrictEqual([1]);
  two.phone.network.mend();
  await eventually(() => two.dispute?.isGone).toBe(true);

  await one.backend.restoreGame(id);
  await eventually(table.scores).toStrictEqual({ A: 0, B: 1, C: 0 });
  one.phone.network.fails = undefined;
  await one.disputed();
  expect(one.dispute.own.length).toBe(1);
  expect(two.dispute).toBeUndefined();
});

test("a game that the server never got lies in the phone's bin, and is sent when it is back", async ({ sitDown }) => {
  const [table, first] = await sitDown("svarteper", ABC);
  await first.goAway();
  first.enter(loser("A"), FINISH);
  first.sameAgain();
  first.enter(loser("B"));
  const { id } = first.game;
  await first.backend.deleteGame(id);
  expect(await binned(first)).toStrictEqual([2]);

  const tab = await first.phone.restart(undefined, 29);
  await tab.comeBack();
  expect([await binned(tab), (await table.games()).length]).toStrictEqual([[2], 1]);
  await tab.backend.restoreGame(id);
  await tab.settled();
  expect([await binned(tab), await table.scores()]).toStrictEqual([[], { A: 0, B: 1, C: 0 }]);
});

test("a deleted table keeps its key and what waited, and any play link brings it back", async ({
  sitDown,
  newPhone,
}) => {
  const [table, first, phone] = await sitDown("svarteper", ABC);
  const [two, stranger] = [await newPhone().open(table.keys.play), newPhone()];
  await two.goAway();
  two.enter(loser("A"));
  await first.backend.deleteTable();
  const tab = await phone.restart();
  const { holdings } = tab.engine;
  expect([holdings.tables, holdings.binnedTables.map(({ key }) => key)]).toStrictEqual([[], [table.keys.play]]);
  expect(Math.round((Date.parse(holdings.binnedTables[0].goes_at) - Date.now()) / 86_400_000)).toBe(30);
  two.phone.network.mend();
  await two.linkIs("locked");
  expect(two.engine.open.binned.value.id).toBe(table.id);

  const other = await stranger.newTab(table.keys.play);
  await other.linkIs("locked");
  await other.backend.restoreTable(other.engine.open.binned.value);
  await other.linkIs("live");
  await two.backend.restoreTable(two.engine.open.binned.value);
  await eventually(table.scores).toStrictEqual({ A: 1, B: 0, C: 0 });
  await tab.backend.deleteTableForGood(holdings.binnedTables[0]);
  expect([holdings.tables.length, (await table.games()).length], "it is no longer in the bin").toStrictEqual([1, 1]);
});

test("a table that is deleted for good leaves nothing on the phone or the server", async ({ sitDown, server }) => {
  const [table, tab, phone] = await sitDown("svarteper", ABC);
  await tab.summarized(table);
  await tab.backend.deleteTable();
  tab.engine.connection.openTable("");
  await tab.backend.deleteTableForGood(tab.engine.holdings.binnedTables[0]);
  await eventually(() => [...phone.database.records, ...phone.summaries.records]).toStrictEqual([]);
  expect(`${[...phone.localStorage]}`).not.toContain(table.id);
  expect((await server.send("POST", `/tables/${table.id}/restore`, table.keys.play)).status).toBe(401);
});

test("on a phone alone, a game, a join and a table come back whole, and go after 30 days", async ({ sitAlone }) => {
  let tab = await sitAlone("svarteper", ABC);
  const { phone } = tab;
  tab.enter(loser("A"), FINISH);
  tab.engine.entries.startGame(tab.engine.open.id, { kind: "svarteper", players: ["A", "D"] });
  tab.enter(loser("D"));
  const [{ id }, file, table] = [tab.game, await tab.file(), tab.engine.open.table.value];
  await tab.backend.deleteGame(id);
  expect([tab.game.number, await binned(tab), (await tab.file()).games.length]).toStrictEqual([1, [2], 1]);
  await tab.backend.restoreGame(id);
  expect([tab.game.number, await tab.file()]).toStrictEqual([2, file]);

  const standings = tab.backend.season("standings", {});
  const { join } = await tab.backend.rename("D", "B", true);
  await tab.backend.deleteTable();
  tab = await phone.restart(undefined, 29);
  expect(tab.engine.holdings.tables).toStrictEqual([]);
  await tab.backend.restoreTable(tab.engine.holdings.binnedTables[0]);
  tab.engine.connection.openTable(table.key);
  await tab.backend.takeBackJoin(join);
  expect(tab.backend.season("standings", {})).toStrictEqual(standings);

  await tab.backend.rename("D", "C", true);
  await tab.backend.deleteGame(id);
  tab = await phone.restart(undefined, 58);
  expect(tab.backend.bin().data).toMatchObject({ games: [{ number: 2 }], joins: [{ from: "D" }] });
  tab = await phone.restart(undefined, 60);
  expect(tab.backend.bin().data).toStrictEqual({ games: [], joins: [] });
  await eventually(() => phone.database.records.length).toBe(2);
  await tab.backend.deleteTable();
  await phone.restart(undefined, 91);
  await eventually(() => phone.database.records).toStrictEqual([]);
});

test("a game that a file has brought in again comes back from the bin of a phone alone as left out", async ({
  sitAlone,
}) => {
  const first = await sitAlone("svarteper", ABC);
  first.enter(loser("A"));
  const [{ id }, file] = [first.game, await first.backend.export()];
  await first.backend.deleteGame(id);
  const { backend } = await first.phone.restart();
  await backend.addGames(file);
  await backend.restoreGame(id);
  expect(backend.games(1).data.games).toMatchObject([
    { number: 2, counts: true },
    { number: 1, counts: false },
  ]);
});
