// A club's evening: several games at one table, each with its own phones, and one television.

import { expect, NETWORK_FAILURES, TV, test } from "./harness/fixtures.js";
import { inspect, shoot } from "./harness/inspect.js";
import { bodyRows } from "./harness/locators.js";
import { GAME_MENU, TO } from "./harness/ways.js";

const GROUPS = [
  ["Anna", "Bo"],
  ["Cia", "Dag"],
  ["Eva", "Filip"],
  ["Ola", "Kari"],
];

const losses = async (table) =>
  (await table.games()).reverse().map(({ standings }) => standings.map((it) => `${it.player} ${it.score}`).join(", "));

async function reload(phone) {
  await phone.reload();
  await phone.ready();
  await phone.refereed();
}

test("four phones stay on four games, and the television shows them all", async ({ server, newPhone }) => {
  const table = await server.table();
  const tv = await (await newPhone(TV)).open(table.keys.watch);
  const phones = [];
  for (const players of GROUPS) {
    const one = await (await newPhone()).open(table.keys.play);
    if (phones.length) await one.tap(TO.newGame);
    await one.tap("Svarteper");
    await one.addNames(...players);
    await one.tap("Start Svarteper", players[0], "Yes");
    await one.settled();
    phones.push(one);
  }
  for (const [index, one] of phones.entries()) {
    await (index % 2 ? one.reopen() : reload(one));
    expect(await one.texts(one.bannerButtons)).toStrictEqual([]);
    await one.tap(GROUPS[index][0], "Yes");
    await one.settled();
  }
  expect(await losses(table)).toStrictEqual(["Bo 0, Anna 2", "Dag 0, Cia 2", "Filip 0, Eva 2", "Kari 0, Ola 2"]);
  await tv.shows(tv.tiles.getByRole("list"), [
    "1 Bo 0 2 Anna 2",
    "1 Dag 0 2 Cia 2",
    "1 Filip 0 2 Eva 2",
    "1 Kari 0 2 Ola 2",
  ]);
  await tv.sees("4 games,");

  // A second phone joins Cia and Dag by their game's link, and follows their Same again and no other.
  const [first, second] = phones;
  await second.tap(TO.invite);
  const link = await second.playLink.inputValue();
  const friend = await (await newPhone()).open(link.split("#key=")[1]);
  await friend.sees("Dag");
  for (const one of [second, first]) {
    await one.tap(GAME_MENU, "Finish the game", "Yes", "Play", "Same again");
    await one.settled();
  }
  await friend.sees("Deal 1");
  await reload(friend);
  await friend.tap("Dag", "Yes");
  await friend.settled();
  await second.sees("Deal 2");
  expect((await losses(table)).slice(4)).toStrictEqual(["Cia 0, Dag 1", "Anna 0, Bo 0"]);
  await tv.shows(tv.tiles.getByRole("heading", { level: 2 }), [
    "3. Svarteper Deal 3",
    "4. Svarteper Deal 3",
    "5. Svarteper Deal 2",
    "6. Svarteper Deal 1",
  ]);
  await tv.shows(bodyRows(tv.records).first(), ["1 Bo 1 0"]);
});

test("a phone with no game is asked which, and a game that is on is no earlier one", async ({ server, newPhone }) => {
  const table = await server.table();
  const games = [];
  for (const players of GROUPS.slice(0, 3)) games.push(await table.start("svarteper", players));
  const one = await (await newPhone()).open(table.keys.play);
  await one.tap("Several games are on");
  await inspect(one, "choosing a game");
  await one.tap("Cia and Dag");
  await one.sees("Cia deals");
  await one.shows(one.bannerButtons, []);

  await one.tap(TO.history, "1. Svarteper");
  await one.tap("Another game than yours");
  await one.sees("Cia deals");

  // With no network it is still the phone's own, and not the newest that it holds.
  one.expectedFailures = NETWORK_FAILURES;
  one.network.cut();
  await one.reopen();
  await one.tap("Dag", "Yes");
  one.network.mend();
  await one.settled();
  expect((await losses(table))[1]).toBe("Cia 0, Dag 1");

  await table.call("DELETE", `/games/${games[1].id}`);
  await one.sees("Several games are on");
  const late = await (await newPhone()).open(table.keys.play);
  late.expectedFailures = /404/;
  await late.open(`${table.keys.play}&game=${games[0].id}`);
  await late.sees("Anna deals");
  await late.open(`${table.keys.play}&game=${games[1].id}`);
  await late.sees("Several games are on");
});

test("a phone that cannot get the game of its link can start another", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", GROUPS[0]);
  one.expectedFailures = NETWORK_FAILURES;
  one.network.cut();
  const { id } = await table.start("svarteper", GROUPS[1]);
  await one.visit(`${table.keys.play}&game=${id}`);
  await one.sees("The server does not answer");
  await one.tap(TO.newGame, "Svarteper", "Anna", "Bo", "Start Svarteper");
  await one.sees("Anna deals");
});

test("when a game is over, other people's new one is offered and not forced", async ({ sitDown }) => {
  const [table, one] = await sitDown("svarteper", GROUPS[0]);
  await table.enter({ type: "finish" });
  await table.call("POST", `/tables/${table.id}/games`, { kind: "komet", players: GROUPS[0], played_on: "2025-07-12" });
  await table.enter({ type: "finish" });
  await table.start("svarteper", GROUPS[1]);
  await one.sees("Go to the game that is on: Cia and Dag");
  await one.sees("Svarteper · Anna and Bo");
  await one.tap("Go to the game that is on");
  await one.sees("Cia deals");
});

test("a watch link to one game shows only that, and a full board fits a television", async ({ server, newPhone }) => {
  const table = await server.table();
  const names = ["Bestemor", "Kristoffer", "Anne-Marie", "Ola", "Åse"];
  const games = [];
  for (const group of [1, 2, 3, 4]) {
    const [winner, ...others] = names.map((name) => `${name} ${group}`);
    games.push(await table.start("komet", [winner, ...others]));
    await table.tally(winner, Object.fromEntries(others.map((name, index) => [name, index + group])));
  }
  const tv = await (await newPhone(TV)).open(`${table.keys.watch}&game=${games[1].id}`);
  await reload(tv);
  await tv.sees("Bestemor 2", tv.watch);
  await tv.open(table.keys.watch);
  await expect(bodyRows(tv.records)).toHaveCount(20);
  await shoot(tv, "board");
  expect(await tv.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight + 1)).toBeTruthy();
});

test("what a television shows follows from the table alone", async ({ server, newPhone }) => {
  const table = await server.table();
  const tv = await (await newPhone(TV)).open(table.keys.watch);
  const games = [];
  for (const players of GROUPS) games.push(await table.start("svarteper", players));
  const enter = ({ id }, ...events) => table.call("POST", `/games/${id}/events/batch`, { events });
  for (const game of games) {
    await enter(game, { type: "deal" }, { type: "loser", player: game.players[0] });
    await enter(game, { type: "finish" });
  }
  const headings = tv.tiles.getByRole("heading", { level: 2 });
  const won = GROUPS.map(([, winner], at) => `${at + 1}. Svarteper ${winner} wins`);
  const ranksTheEvening = () => expect(bodyRows(tv.records)).toHaveCount(8);
  await tv.shows(headings, won);
  await ranksTheEvening();
  await table.call("POST", `/games/${games[1].id}/events`, { type: "undo" });
  await tv.shows(headings, [won[0], "2. Svarteper Deal 2", ...won.slice(2)]);
  await enter(games[1], { type: "finish" });
  await tv.shows(headings, won);
  await ranksTheEvening();
  await reload(tv);
  await ranksTheEvening();
});

test("a phone that has just joined takes back nothing of another group's unasked", async ({ server, newPhone }) => {
  const table = await server.table();
  for (const players of GROUPS.slice(0, 2)) await table.start("svarteper", players);
  await table.deal({ type: "loser", player: "Dag" });
  const one = await (await newPhone()).open(table.keys.play);
  await one.tap("Undo");
  await one.sees("Cia and Dag", one.dialog);
  await one.tap("Cancel", TO.newGame, "Svarteper", "Cia");
  expect(await one.button("Undo").count()).toBe(0);
  await one.addNames("Eva");
  await one.tap("Start Svarteper");
  await one.sees("Cia deals");
  await one.settled();
  expect((await table.games()).map(({ phase, deals_done }) => `${phase} ${deals_done}`)).toStrictEqual([
    "between_deals 0",
    "between_deals 1",
    "between_deals 0",
  ]);
});
