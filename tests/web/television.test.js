// What a television shows: all of it on the screen, large, and with no referee of its own.

import { FINISH } from "./harness/events.js";
import { ABC, expect, FIVE, test } from "./harness/fixtures.js";
import { shoot } from "./harness/inspect.js";
import { anyOf, names } from "./harness/locators.js";

const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const LONG = Array.from({ length: 12 }, (_, at) => `Ann-Charlotte Östergötlandsdotter Ek ${at + 10}`);

async function oldTelevision(newPhone, key) {
  const tv = await newPhone({ viewport: SIZES[0], isMobile: false });
  await tv.refuseModule();
  await tv.visit(key);
  await tv.ready();
  return tv;
}

/** Nothing scrolls, and each of `parts` lies whole within the screen and within its row. */
async function fits(tv, parts, name) {
  for (const size of SIZES) {
    await tv.page.setViewportSize(size);
    await shoot(tv, `${name}-${size.height}`);
    const scrolled = () => ({ width: document.body.scrollWidth, height: document.documentElement.scrollHeight });
    expect(await tv.page.evaluate(scrolled), name).toStrictEqual(size);
    const outside = await parts.evaluateAll((all) =>
      all.flatMap((it) => {
        const [box, row] = [it, it.closest("li, tr, .story") ?? it].map((one) => one.getBoundingClientRect());
        const isIn = box.top >= Math.max(0, row.top - 1) && box.bottom <= Math.min(innerHeight, row.bottom + 1);
        return isIn && box.width > 0 && box.right <= row.right + 1 ? [] : it.textContent;
      }),
    );
    expect(outside, name).toStrictEqual([]);
  }
}

for (const players of [LONG.slice(0, 2), FIVE, LONG.slice(0, 5), LONG.slice(0, 6), LONG]) {
  const name = `${players.length} names of ${players[0].length} letters`;
  test(`${name} fit a television from the first deal to the end`, async ({ server, newPhone }) => {
    const table = await server.table("komet", players, { laps: 9 });
    const tv = await oldTelevision(newPhone, table.keys.watch);
    const parts = anyOf(names(tv.standings), tv.scores, tv.chips, tv.winners, tv.highlights);
    const [winner, ...others] = players;
    const cards = Object.fromEntries(others.map((player, seat) => [player, 1 + (seat % 3)]));
    for (let deal = 0; deal < 4; deal++) await table.tally(winner, cards, { comet_holder: others[0] });
    await tv.sees("Deal 5");
    expect((await tv.texts(names(tv.standings))).sort()).toStrictEqual([...players].sort());
    await fits(tv, parts, `tv-${name}`);

    const sizeOf = (part) => part.evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    const score = Math.min(...(await sizeOf(tv.scores)));
    expect(score).toBeGreaterThanOrEqual(SIZES[1].height / 21);
    expect(score).toBeGreaterThan(Math.max(...(await sizeOf(anyOf(tv.heading, tv.chips, names(tv.standings))))));

    await table.enter(FINISH);
    await expect(tv.highlights).toHaveCount(2);
    await expect(tv.scores).toHaveCount(players.length);
    await fits(tv, parts, `tv-over-${name}`);
  });
}

test("a television shows who leads, who deals and what the last deal did", async ({ server, newPhone }) => {
  const table = await server.table("komet", ABC);
  const tv = await oldTelevision(newPhone, table.keys.watch);
  const rows = tv.standings.getByRole("listitem");
  const leaders = names(rows.filter({ has: tv.page.getByRole("img", { name: "in the lead" }) }));
  await tv.shows(rows, ["A deals 100", "B 100", "C 100"]);
  await tv.shows(leaders, []);
  await table.tally("B", { A: 1, C: 2 });
  await tv.shows(rows, ["B deals +3 103", "2 C −2 98", "3 A −16 84"]);
  await tv.shows(leaders, ["B"]);
  await table.enter(FINISH);
  await tv.shows(tv.winners, ["B wins"]);
});

test("a finished game stays on the board with its winner, until its players go on", async ({ server, newPhone }) => {
  const table = await server.table();
  for (const group of [1, 2, 3, 4, 5, 6, 7, 8])
    await table.start(
      "svarteper",
      FIVE.map((name) => `${name} ${group}`),
    );
  await table.start("svarteper", ["Ola", "Kari"]);
  const tv = await oldTelevision(newPhone, table.keys.watch);
  const last = tv.tiles.last().getByRole("heading");
  await table.deal({ type: "loser", player: "Ola" });
  await tv.shows(last, ["9. Svarteper Deal 2"]);
  await table.enter(FINISH);
  await tv.shows(last, ["9. Svarteper Kari wins"]);
  await tv.reload();
  await tv.shows(last, ["9. Svarteper Kari wins"]);
  await expect(tv.records).toHaveCount(1);
  await fits(tv, names(tv.main), "tv-board");
  await table.start("komet", ["Ola", "Kari"]);
  await tv.shows(last, ["10. Komet Deal 1"]);
  await expect(tv.tiles).toHaveCount(9);
});
