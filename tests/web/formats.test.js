// What each release's page left on a phone. The samples were written by those pages, each with a backup of its server.

import { readFileSync } from "node:fs";
import { expect, NETWORK_FAILURES, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { Table } from "./harness/server.js";
import { TO } from "./harness/ways.js";

const sampleOf = (format, name) => new URL(`../storage/formats/${format}/page/${name}`, import.meta.url);
const read = (format, name) => JSON.parse(readFileSync(sampleOf(format, `${name}.json`)));

/** Runs in the browser, at the page's origin. */
async function leave({ localStorage: items, records, summaries }) {
  for (const [name, value] of Object.entries(items)) localStorage.setItem(name, value);
  for (const [name, kept] of Object.entries({ kortbord: records, "kortbord-summaries": summaries })) {
    if (!kept) continue;
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records", { keyPath: "id" });
      for (const record of kept) store.put(record);
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  }
}

async function openWith(phone, sample) {
  phone.expectedFailures ??= /404|412|422/;
  // Or else its bin would be empty by now.
  if (sample.at) await phone.page.clock.setSystemTime(sample.at);
  await phone.visit(undefined, "boot.js");
  await phone.page.evaluate(leave, sample);
  await phone.visit();
  return phone;
}

async function atItsServer(server, newPhone, format, name, change) {
  await server.restore(sampleOf(format, "server.jsonl.gz"));
  const sample = read(format, name);
  change?.(sample);
  const [{ id, key }] = JSON.parse(sample.localStorage["kortbord.tables"]);
  return [new Table(server, { id, keys: { play: key } }), await openWith(await newPhone(), sample)];
}

/** The phone saves the same file as a server that has imported what the earlier page saved. */
async function savesAsBefore(phone, server, format) {
  const { id, keys } = await server.call("POST", "/tables/import", "", read(format, "alone-export"));
  const saved = JSON.parse(await phone.saved("Save the table as a file"));
  expect(saved).toStrictEqual(await server.call("GET", `/tables/${id}/export`, keys.play));
}

const outbox = (phone) => phone.page.evaluate(() => JSON.parse(localStorage["kortbord.outbox"]));

test("format 1: its table opens, and what waited lands once, behind a lost reply too", async ({ server, newPhone }) => {
  const [table, phone] = await atItsServer(server, newPhone, 1, "lost-reply");
  await phone.shows(phone.balanceFigures, ["79", "99", "97"]);
  await phone.settled();
  expect(await table.types()).toStrictEqual(["deal", "claim", "tally", "deal", "tally"]);
  await expect.poll(() => outbox(phone)).toStrictEqual([]);
});

test("format 1: deals that it could only have dropped can be mended", async ({ server, newPhone }) => {
  const [table, phone] = await atItsServer(server, newPhone, 1, "refused");
  await phone.shows(phone.subheadings, ["Deal 1", "Deal 2"]);
  await phone.sees("After saving");
  await expect.poll(table.types).toStrictEqual(["seating"]);
  for (const deal of [0, 1]) {
    await phone.button("Change").nth(deal).tap();
    await phone.fillHands({ Dan: 1 });
    await phone.tap("Save");
  }
  await phone.tap("Save");
  await expect.poll(table.scores).toStrictEqual({ Bo: 101, Dan: 98, Cia: 92, Anna: 79 });
});

test("format 1: entries for a game that is gone are shown, and not dropped unasked", async ({ server, newPhone }) => {
  const [, phone] = await atItsServer(server, newPhone, 1, "deleted-game");
  await phone.tap("A deleted game has entries that were never sent");
  await phone.sees("Bo goes out (Anna 3, Cia 4)");
  await phone.tap("Drop this phone", "Drop for good");
  await expect.poll(() => outbox(phone)).toStrictEqual([]);
});

/** As format 2 leaves a tab that was closed before IndexedDB had its last entry. */
function closedTooSoon({ localStorage: items, records }) {
  const held = records.at(-1);
  const entry = held.waiting.pop();
  held.latest.pop();
  items[`kortbord.entry.${entry.key}`] = JSON.stringify({ game: held.id, entry, weight: held.weight });
}

for (const [how, change] of [["all stored"], ["the last half stored", closedTooSoon]]) {
  test(`format 2: the entries and the game that waited land once, in the phone's language, ${how}`, async ({
    server,
    newPhone,
  }) => {
    const [table, phone] = await atItsServer(server, newPhone, 2, "waiting", change);
    await phone.sees("Giv 2 av 6");
    await phone.shows(phone.balanceFigures, ["82", "107", "96"]);
    const logOf = async ({ id }) => (await table.call("GET", `/games/${id}/events`)).events.map((it) => it.event.type);
    await expect
      .poll(async () => Promise.all((await table.games()).map(logOf)))
      .toStrictEqual([
        ["deal", "tally"],
        ["deal", "claim", "tally", "deal", "tally", "finish"],
      ]);
    await phone.settled();
  });
}

test("format 2: a table on a phone alone opens whole, and is played on", async ({ server, newPhone, after }) => {
  const one = await openWith(await newPhone(await site(after)), read(2, "alone"));
  await one.tap("Table");
  await one.sees("Hytta", one.heading);
  await savesAsBefore(one, server, 2);
  await one.tap("Play", "Cia", "Yes");
  await one.sees("Deal 3");
});

test("format 3: the summaries are whole with the server away, and what waited lands with each key", async ({
  server,
  newPhone,
}) => {
  await server.restore(sampleOf(3, "server.jsonl.gz"));
  const [sample, phone] = [read(3, "waiting"), await newPhone()];
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.page.route("**/v1/**", (route) => route.abort());
  await openWith(phone, sample);
  await phone.tap(TO.history);
  const remarks = ["Not finished · 1 deal played", "Cia wins · 1 deal played", "Bo wins · 1 deal played"];
  await phone.shows(phone.gameRemarks, remarks);

  await phone.page.unrouteAll();
  const [table, club] = JSON.parse(sample.localStorage["kortbord.tables"]);
  await expect.poll(new Table(server, { id: table.id, keys: { play: table.key } }).types).toContain("tally");
  const running = () => server.call("GET", `/tables/${club.id}/games/running?game=${club.game}`, club.key);
  await expect.poll(running).toMatchObject({ own: { number: 2, deals_done: 1 } });
});

test("format 3: a phone alone has its settlements, its households and its bin", async ({ server, newPhone, after }) => {
  const one = await openWith(await newPhone(await site(after)), read(3, "alone"));
  await one.tap("Table");
  await savesAsBefore(one, server, 3);
  await one.tap(TO.bin, "Bring back: 3", "Make them two again");
  await one.sees("The bin is empty");
  await one.tap(TO.tables, "Bring back: Klubben");
  await one.sees("Who was left");
});
