// The table's games, by the day that they were played.

import { expect, NETWORK_FAILURES, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { summarized } from "./harness/summaries.js";
import { TO } from "./harness/ways.js";

const start = (table, played_on, more) =>
  table.call("POST", `/tables/${table.id}/games`, { kind: "komet", players: THREE, played_on, ...more });

const numbers = async (phone) => (await phone.texts(phone.gameTitles)).map((title) => Number.parseInt(title, 10));

test("games are under their day, and a row tells one from another", async ({ server, newPhone }) => {
  const table = await server.table();
  await start(table);
  await table.tally("Bo", { Anna: 3, Cia: 4 });
  await table.enter({ type: "finish" });
  await start(table, "2024-12-31", { note: "From paper" });
  await start(table, "2025-07-12", { players: ["Dag", "Eva"] });
  await start(table, "2024-12-31");
  const one = await (await newPhone()).open(table.keys.play);
  await one.tap(TO.history);
  await one.shows(one.subheadings, [/./, /Saturday,? 12 July 2025/, /Tuesday,? 31 December 2024/]);
  const rows = [
    /^1\. Komet · \d\d:\d\d\s+Bo wins · 1 deal played\s+Anna, Bo and Cia$/,
    "3. Komet Not finished · 0 deals played Dag and Eva",
    "4. Komet Not finished · 0 deals played Anna, Bo and Cia",
    "2. Komet Not finished · 0 deals played Anna, Bo and Cia From paper",
  ];
  await one.shows(one.games, rows);

  // A day's only game keeps its place, and its heading, while it can be undone.
  const below = await one.button("Delete game 2").boundingBox();
  await one.tap("Delete game 3", "Delete game 4");
  await one.shows(one.games, [rows[0], /^Game 3 is in the bin/, /^Game 4 is in the bin/, rows[3]]);
  expect(await one.button("Delete game 2").boundingBox()).toStrictEqual(below);
  await one.tap("Undo: Game 3", "Undo: Game 4");
  await one.shows(one.games, rows);
});

test("the pages are the same from the server, with it away, and on a phone alone", async ({
  server,
  newPhone,
  after,
}) => {
  const table = await server.table();
  const days = Array.from({ length: 45 }, (_, at) => `2025-07-${10 + ((at * 7) % 11)}`);
  for (const day of days) await start(table, day);
  const expected = days.map((_, at) => days.length - at).sort((a, b) => days[b - 1].localeCompare(days[a - 1]));
  const readsAll = async (phone) => {
    await phone.tap(TO.history);
    await expect.poll(() => numbers(phone)).toStrictEqual(expected.slice(0, 20));
    await phone.tap("Show older games");
    await expect(phone.games).toHaveCount(40);
    await phone.tap("Show older games");
    await expect.poll(() => numbers(phone)).toStrictEqual(expected);
    await expect(phone.button("Show older games")).toHaveCount(0);
  };
  await readsAll(await (await newPhone()).open(table.keys.play));

  const away = await (await newPhone()).open(table.keys.play);
  away.expectedFailures = NETWORK_FAILURES;
  await summarized(away, table);
  away.network.cut();
  await away.sees("No connection");
  await readsAll(away);

  const buffer = Buffer.from(JSON.stringify(await table.call("GET", `/tables/${table.id}/export`)));
  const alone = await (await newPhone(await site(after))).open();
  await alone.tap(TO.tables);
  await alone.filePicker.setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
  await expect.poll(async () => (await alone.stored()).length).toBe(days.length);
  await readsAll(alone);
});
