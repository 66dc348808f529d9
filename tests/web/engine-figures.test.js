// A table's figures and settlements in the page's engine: with the server there, away, or none at all.

import { eventually, test } from "./harness/engine.js";
import { FINISH, tally } from "./harness/events.js";
import { expect, THREE } from "./harness/fixtures.js";
import { Table } from "./harness/server.js";

const BO_OUT = tally("Bo", { Anna: 3, Cia: 4 });

const owed = (backend) => backend.season("settlement", { chip_value: "last" });
const debts = async (tab) => (await tab.figures(owed)).data.payments.map(({ text }) => text);
const settle = async (tab, asked = {}) =>
  tab.backend.recordSettlement(asked, (await tab.figures((it) => it.season("settlement", asked))).data.tag);

/** Each question that a screen may ask, with the route that answers it. */
const QUESTIONS = {
  "games?limit=40": (it) => it.games(2),
  standings: (it) => it.season("standings", {}),
  "players/record?player=Bo": (it) => it.season("players/record", { player: "Bo" }),
  "settlement?chip_value=last": owed,
  settlements: (it) => it.settlements(1),
  "settlements?unpaid=true": (it) => it.settlements(1, true),
  households: (it) => it.households(),
};

async function ownFigures(tab) {
  const figures = {};
  for (const [path, ask] of Object.entries(QUESTIONS)) figures[path] = await tab.figures(ask);
  return JSON.parse(JSON.stringify({ ...figures, csv: await (await tab.backend.csv({})).text() }));
}

async function servedFigures({ server, id, keys, call }) {
  const figures = {};
  for (const path of Object.keys(QUESTIONS)) figures[path] = { data: await call("GET", `/tables/${id}/${path}`) };
  return { ...figures, csv: await (await server.send("GET", `/tables/${id}/standings.csv`, keys.play)).text() };
}

test("after a rename, with the server away, Nils does not pay Nisse", async ({ sitDown }) => {
  const [table, tab] = await sitDown("komet", ["Nils", "Bo"]);
  tab.enter(tally("Bo", { Nils: 9 }), FINISH);
  tab.sameAgain();
  tab.enter(tally("Nils", { Bo: 9 }));
  await tab.settled();
  await table.rename("Nils", "Nisse");
  await eventually(() => tab.game.players).toContain("Nisse");
  await tab.summarized(table);
  await tab.goAway();
  expect(await debts(tab)).toStrictEqual(["Nisse pays Bo 15 chips"]);
  expect(tab.backend.players()).toStrictEqual(["Nisse", "Bo"]);
  // The phone has its own entries by its own clock.
  const timeless = (file) => JSON.stringify(file, (name, value) => (name === "at" ? undefined : value));
  expect(timeless(await tab.file())).toBe(timeless(await table.call("GET", `/tables/${table.id}/export`)));
});

test("with the server away a phone has the figures of all 120 games, and what waits lies over them", async ({
  server,
  newPhone,
}) => {
  const table = await server.table();
  const at = (method, path, body) => table.call(method, `/tables/${table.id}/${path}`, body);
  for (let n = 1; n <= 120; n++) {
    const { id } = await table.start("komet", THREE);
    const events = [{ type: "deal" }, tally("Bo", { Anna: 1 + (n % 7), Cia: 1 + (n % 5) })];
    await table.call("POST", `/games/${id}/events/batch`, { events: n < 120 ? [...events, FINISH] : events });
    if (n === 110) await at("POST", `settlements?chip_value=${encodeURIComponent("50 öre")}`);
    if (n === 115) await table.call("DELETE", `/games/${id}`);
  }
  await at("PUT", "households", { households: [["Anna", "Cia"]] });
  const first = await newPhone().open(table.keys.play);
  await first.summarized(table);
  await first.goAway();

  const tab = await first.phone.restart();
  await tab.linkIs("lost");
  expect(await ownFigures(tab)).toStrictEqual(await servedFigures(table));
  expect(tab.held.holdsAll()).toBe(false);
  await expect(tab.file()).rejects.toThrow("does not answer");
  const waiting = async () => JSON.parse(await tab.held.fileOf(tab.engine.open.table.value).text()).games.length;
  tab.enter(BO_OUT, FINISH);
  expect(await waiting()).toBe(1);
  tab.sameAgain();
  tab.enter(tally("Anna", { Bo: 9, Cia: 2 }));
  expect(await waiting()).toBe(2);
  const [standings, payments] = [await (await tab.backend.csv({})).text(), await debts(tab)];
  await tab.comeBack();
  const served = await servedFigures(table);
  expect(standings).toBe(served.csv);
  expect(payments).toStrictEqual(served["settlement?chip_value=last"].data.payments.map(({ text }) => text));
  await tab.summarized(table);
});

test("the summaries are fetched after a result and not within a deal, and go with the table", async ({ sitDown }) => {
  const [table, tab, phone] = await sitDown("komet", THREE);
  const fetches = () => phone.network.asked.filter((request) => request.includes("summaries")).length;
  await tab.summarized(table);
  await tab.pass(5000);
  const before = fetches();
  for (const card of ["AD", "KD", "QD"]) {
    tab.enter({ type: "claim", card, player: "Bo" });
    await tab.settled();
    await tab.pass(3000);
  }
  expect(fetches()).toBe(before);
  tab.enter(BO_OUT);
  await tab.settled();
  await tab.summarized(table);
  await table.call("POST", `/tables/${table.id}/settlements`);
  await tab.summarized(table);
  tab.engine.holdings.forget(() => true);
  await eventually(() => phone.summaries.records).toStrictEqual([]);
});

test("a phone that could not store the summaries says that its figures are partial, and offers no file", async ({
  server,
  newPhone,
}) => {
  const [table, phone] = [await server.table("komet", THREE), newPhone()];
  phone.summaries.isOff = true;
  const first = await phone.open(table.keys.play);
  first.enter(BO_OUT);
  await first.goAway();
  const tab = await phone.restart();
  await tab.linkIs("lost");
  expect(await tab.figures(owed)).toMatchObject({ isPartial: true, data: { games: [1] } });
  expect(tab.held.holdsAll()).toBe(false);
});

test("a settlement whose reply was lost is recorded once, and one that has changed not at all", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("komet", THREE);
  await table.deal(BO_OUT);
  const { tag } = await table.call("GET", `/tables/${table.id}/settlement`);
  network.cutBeforeTheReply();
  await expect(tab.backend.recordSettlement({}, tag)).rejects.toThrow();
  await tab.comeBack();
  expect((await tab.backend.recordSettlement({}, tag)).id).toBe("1");
  await eventually(() => owed(tab.backend).data?.payments).toStrictEqual([]);

  await tab.backend.reopen("1");
  expect((await tab.backend.recordSettlement({}, tag)).id).toBe("2");
  await table.deal(BO_OUT);
  await expect(tab.backend.recordSettlement({}, tag)).rejects.toMatchObject({ problem: { code: "stale" } });
  await tab.backend.tick("2", 0, true);
  await eventually(() => tab.backend.settlements(1).data?.settlements[0].payments[0].paid).toBe(true);

  await tab.summarized(table);
  await eventually(() => tab.game.deals_done).toBe(2);
  await tab.goAway();
  expect(await tab.file()).toStrictEqual(await table.call("GET", `/tables/${table.id}/export`));
});

test("a phone alone settles as a server does, through a restart and a file", async ({ sitAlone, server }) => {
  const first = await sitAlone("komet", THREE);
  first.enter(BO_OUT, FINISH);
  await settle(first, { chip_value: "50 öre" });
  await expect(settle(first)).rejects.toMatchObject({ problem: { code: "nothing_to_settle" } });
  await first.backend.tick("1", 0, true);
  first.sameAgain();
  first.enter(tally("Anna", { Bo: 9, Cia: 2 }));
  const before = await debts(first);
  await settle(first, { chip_value: "last" });
  await first.backend.reopen("2");
  expect(await debts(first)).toStrictEqual(before);
  await first.backend.setHouseholds([["anna", "Cia"]]);
  await first.backend.rename("Cia", "Cilla", false);

  const tab = await first.phone.restart();
  const own = await ownFigures(tab);
  expect(own.households.data.households).toStrictEqual([["Anna", "Cilla"]]);
  expect(own.settlements.data.settlements.map(({ payments }) => payments.map(({ paid }) => paid))).toStrictEqual([
    [true, false],
  ]);
  const file = await tab.file();
  const served = await servedFigures(new Table(server, await server.call("POST", "/tables/import", "", file)));
  const withoutIds = (figures) => JSON.stringify(figures).replace(/"[0-9a-f]{20}"/g, "ID");
  expect(withoutIds(own)).toBe(withoutIds(served));
  tab.engine.connection.openTable((await tab.backend.make(new Blob([JSON.stringify(file)]))).key);
  expect(withoutIds(await ownFigures(tab))).toBe(withoutIds(served));
});
