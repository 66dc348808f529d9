// The end of a game: who won, how it went, the picture of it, and the ways on.

import { readFileSync } from "node:fs";
import { FINISH } from "./harness/events.js";
import { ABC, expect, FIVE, NETWORK_FAILURES, SMALL, test } from "./harness/fixtures.js";
import { inSight, inspect } from "./harness/inspect.js";
import { anyOf, buttons, names } from "./harness/locators.js";
import { SECURE } from "./harness/phone.js";
import { GAME_MENU } from "./harness/ways.js";

/** Each deal's points are in seat order. */
async function pointsGame(server, players, deals, rules) {
  const table = await server.table("points", players, rules);
  for (const deal of deals)
    await table.deal({ type: "points", points: Object.fromEntries(players.map((it, seat) => [it, deal[seat]])) });
  return table;
}

const COMEBACK = [
  [10, 0, 5],
  [10, 0, 5],
  [0, 21, 0],
];

test("a game ends with its places, its story and the ways on, all in sight for five", async ({ server, newPhone }) => {
  const table = await server.table("komet", FIVE, { laps: 1 });
  const goOut = (winner, cards) => {
    const others = FIVE.filter((it) => it !== winner).map((it, at) => [it, cards + at]);
    return table.tally(winner, Object.fromEntries(others), { comet_holder: "Cia" });
  };
  for (const [deal, winner] of ["Anna", "Anna", "Bo", "Bo", "Bo"].entries()) await goOut(winner, 1 + deal);
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  const { standings, recap } = await table.get();
  await phone.shows(phone.winners, ["Bo wins"]);
  expect(await phone.texts(names(phone.standings))).toStrictEqual(standings.map(({ player }) => player));
  expect(await phone.texts(phone.scores)).toStrictEqual(standings.map(({ score }) => `${score}`));
  expect(recap.highlights).toHaveLength(2);
  expect(await phone.texts(phone.highlights)).toStrictEqual(recap.highlights.map(({ text }) => text));
  await phone.sees(recap.text);
  await inSight(phone, anyOf(phone.winners, phone.scores, phone.highlights, buttons(phone.dock)), 13, "game-over");
  await phone.explains("Cia pays Bo");
  await phone.tap("Settle up");
  await phone.sees("Settle up", phone.heading);
  await phone.tap("Play", "Same again");
  await phone.sees("Deal 1 of 5");
});

test("with text at 200% the places and the ways on are whole", async ({ server, newPhone }) => {
  const table = await server.table("komet", FIVE, { laps: 9 });
  for (const Anna of [1, 2, 3]) await table.tally("Bo", { Anna, Cia: 2, Dag: 3, Eva: 4 });
  await table.enter(FINISH);
  const phone = await newPhone(SMALL);
  await phone.enlargeText();
  await phone.open(table.keys.play);
  await inSight(phone, anyOf(phone.winners, names(phone.standings)), 6, "game-over-large");
  await inspect(phone, "game-over-large");
  await phone.tap("Same again");
  await phone.sees("Deal 1 of 45");
});

test("the lowest score stands highest where it wins, on the podium and in the chart", async ({ server, newPhone }) => {
  const table = await pointsGame(server, ABC, COMEBACK, { wins: "lowest" });
  await table.enter(FINISH);
  const phone = await (await newPhone()).open(table.keys.play);
  await phone.shows(phone.scores, ["10", "20", "21"]);
  const tops = await phone.scores.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(tops).toStrictEqual([...tops].sort((one, other) => one - other));
  // The winner's line is drawn last.
  const lines = await phone.panel("How it went").locator("path").all();
  const ends = await Promise.all(lines.map(async (it) => Number((await it.getAttribute("d")).split(" ").pop())));
  expect(ends.pop()).toBeLessThan(Math.min(...ends));
  const leaders = phone.page.getByTestId("ribbon").locator("[data-initial]");
  expect(await leaders.evaluateAll((all) => all.map((it) => it.dataset.initial))).toStrictEqual(["B", "C"]);
});

test("a tie stands level, and many winners are counted", async ({ server, newPhone }) => {
  const phone = await newPhone();
  for (const [deal, headline, level] of [
    [[7, 7, 3, 2, 1], "Anna and Bo win", 2],
    [[7, 7, 7, 7, 1], "4 share the win", 4],
  ]) {
    const table = await pointsGame(server, FIVE, [deal]);
    await table.enter(FINISH);
    await phone.open(table.keys.play);
    await phone.shows(phone.winners, [headline]);
    await phone.shows(phone.scores, deal.map(String));
    const tops = await phone.scores.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    expect(tops.filter((top) => top === Math.min(...tops))).toHaveLength(level);
  }
});

test("confetti falls once, for whoever sees the game end and wants motion", async ({ server, newPhone }) => {
  const table = await pointsGame(server, ABC, COMEBACK);
  const lively = await (await newPhone({ reducedMotion: "no-preference" })).open(table.keys.play);
  const still = await (await newPhone()).open(table.keys.watch);
  const confetti = (phone) => phone.page.getByTestId("confetti");
  await lively.tap(GAME_MENU, "Finish the game", "Yes");
  await expect(confetti(lively)).toHaveCount(1);
  await lively.tap("Sheet", "Play");
  for (const phone of [lively, still]) {
    await phone.shows(phone.winners, ["B wins"]);
    expect(await confetti(phone).count()).toBe(0);
  }
});

test("the picture is saved over plain http with no network, and goes with an undo", async ({ server, newPhone }) => {
  const table = await pointsGame(server, ABC, COMEBACK);
  await table.enter(FINISH);
  const phone = await (await newPhone()).open(table.keys.play);
  phone.expectedFailures = NETWORK_FAILURES;
  phone.network.cut();
  await phone.tap("Share the result");
  const png = readFileSync(await phone.download("Save the picture"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toStrictEqual(["PNG", 1080]);
  // The winner's step is gold, in the middle.
  const step = await phone.page
    .getByRole("img", { name: "B wins" })
    .evaluate((canvas) => [...canvas.getContext("2d").getImageData(540, 525, 1, 1).data]);
  expect(step).toStrictEqual([0xf6, 0xc7, 0x4f, 255]);

  phone.network.mend();
  await table.call("POST", `/games/${(await table.get()).id}/events`, { type: "undo" });
  await phone.sees("Deal 4", phone.heading);
});

test("the picture is shared as a file where the browser can, and giving up says nothing", async ({
  server,
  newPhone,
}) => {
  const table = await pointsGame(server, ABC, COMEBACK);
  await table.enter(FINISH);
  const phone = await newPhone({ host: SECURE });
  await phone.page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => {
      window.offered = { name, type };
      throw new DOMException("", "AbortError");
    };
  });
  await phone.open(table.keys.watch);
  await phone.tap("Share the result", "Share the picture");
  const name = `kortbord-${(await table.get()).played_on}-1.png`;
  expect(await phone.page.evaluate(() => window.offered)).toStrictEqual({ name, type: "image/png" });
  await phone.tap("Back");
  await phone.shows(phone.winners, ["B wins"]);
});
