// The page's sync engine against the real server, with no browser.

import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { eventually, test } from "./harness/engine.js";
import { claim, FINISH, loser, REDO, tally, UNDO } from "./harness/events.js";
import { PATIENCE_MS } from "./harness/expect.js";
import { ABC, expect, THREE } from "./harness/fixtures.js";
import { seeded } from "./harness/random.js";

const SEEDS = (process.env.SEEDS ?? "1,2,3,4,5").split(",").map(Number);
const STEPS = 70;

const BO_OUT = tally("Bo", { Anna: 3, Cia: 4 });

/** Every entry is unlike every other, so the log shows whether one was lost or doubled. */
function entryNumber(n, isDeal) {
  if (!isDeal) return { type: "transfer", from: "A", to: "B", chips: n + 1 };
  const winner = ABC[Math.floor(n / 36)];
  const [one, other] = ABC.filter((player) => player !== winner);
  return tally(winner, { [one]: 1 + (n % 6), [other]: 1 + (Math.floor(n / 6) % 6) });
}

const gist = (events) =>
  events.map(({ winner, cards_left, chips }) => JSON.stringify([winner, cards_left, chips])).sort();

function standingIn(log) {
  const [standing, undone] = [[], []];
  for (const event of log.filter(({ type }) => type !== "deal")) {
    if (event.type === "undo") undone.push(standing.pop());
    else standing.push(event.type === "redo" ? undone.pop() : event);
  }
  return standing;
}

/** Even what is said to be entered already, so an entry that the phone takes for a stranger's is doubled. */
function keepEverything({ fit, choice }) {
  if (fit === "rival") return "new_deal";
  return choice === "leave_out" && !["covered", "too_late"].includes(fit) ? "enter" : undefined;
}

for (const seed of SEEDS) {
  test(`two phones end with the same log as the server, seed ${seed}`, async ({ server, newPhone }) => {
    const random = seeded(seed);
    const table = await server.table("komet", ABC, { laps: 100 });
    const phones = [newPhone({ seed: 2 * seed }), newPhone({ seed: 2 * seed + 1 })];
    for (const phone of [phones[0], ...phones]) await phone.open(table.keys.play);
    const tabs = () => phones.flatMap((phone) => phone.tabs);
    const [made, had] = [[], []];
    const settle = (tab) => tab.dispute && tab.settle(keepEverything);
    const play = (tab, isDeal) => {
      const entry = entryNumber(made.length, isDeal);
      tab.enter(entry, ...(made.length % 4 ? [] : [UNDO, REDO]));
      made.push(entry);
    };

    const mishaps = {
      cut: ({ phone }) => phone.network.cut(),
      lostReply: ({ phone }) => phone.network.cutBeforeTheReply(),
      stall: ({ phone }) => phone.network.holdReplies(),
      lateRequests: ({ phone }) => phone.network.holdRequests(),
      silence: ({ phone }) => phone.network.dieUnnoticed(),
      closedTab: (tab) => {
        tab.close();
        return tab.phone.open();
      },
      browserRestart: async ({ phone }) => {
        const { length } = phone.tabs;
        phone.closeTabs();
        await Promise.all(Array.from({ length }, () => phone.open()));
      },
      lostDatabase: (tab) => tab.database.lose(),
      storageOff: async (tab) => {
        const { phone } = tab;
        const [closes, isDeal] = [random.chance(50), random.chance(70)];
        await phone.stored();
        phone.database.isOff = true;
        phone.tabs.forEach(settle);
        play(tab, isDeal);
        await tab.pass(5000);
        if (closes) tab.close();
        phone.database.isOff = false;
        if (closes) await phone.open();
        await phone.stored();
      },
      serverRestart: async () => {
        await server.kill();
        await server.start();
      },
    };
    for (let step = 0; step < STEPS; step++) {
      const tab = random.pick(tabs());
      settle(tab);
      play(tab, random.chance(70));
      const wait = random.pick([0, 0, 200, 1000, 3000]);
      if (wait) await tab.pass(wait);
      if (random.chance(30)) {
        had.push(random.pick(Object.keys(mishaps)));
        await mishaps[had.at(-1)](tab);
      } else if (random.chance(50)) {
        tab.phone.network.mend();
        for (const { engine } of tab.phone.tabs) engine.connection.connect();
      }
    }

    for (const { network } of phones) network.mend();
    const logOf = ({ log, waiting }) => ({ events: log.flatMap((request) => JSON.parse(request).events), waiting });
    const story = `through ${had.join(" ")}`;
    await expect(async () => {
      for (const tab of tabs()) settle(tab);
      assert.ok(tabs().every(({ waiting, engine }) => !waiting && engine.records.isSaved));
      assert.ok(phones.every(({ network }) => !network.underWay));
      const stored = phones.flatMap(({ database }) => database.records);
      const logs = [...stored, ...tabs().map(({ engine }) => engine.shown.held.value)].map(logOf);
      assert.deepEqual(logs, Array(5).fill({ events: await table.log(), waiting: [] }));
    }, story).toPass({ timeout: PATIENCE_MS, intervals: [10] });
    expect(gist(standingIn(await table.log())), story).toStrictEqual(gist(made));
    const scores = await table.scores();
    for (const tab of tabs()) expect(tab.scores).toStrictEqual(ABC.map((name) => scores[name]));
  });
}

test("an undo of what has landed counts at once: Bo has 110, and not 114", async ({ sitDown }) => {
  const [table, tab] = await sitDown("komet", THREE);
  tab.enter(claim("KD", "Bo"));
  await tab.goAway();
  tab.enter(UNDO, claim("QD", "Bo"), BO_OUT);
  expect(tab.scores).toStrictEqual([82, 110, 96]);
  await tab.comeBack();
  expect(await table.scores()).toStrictEqual({ Bo: 110, Cia: 96, Anna: 82 });
});

test("a rename on another phone reaches what waits, even when two names change places", async ({ sitDown }) => {
  const [table, tab] = await sitDown("komet", THREE);
  await tab.goAway();
  tab.enter(BO_OUT, { type: "seating", players: [...THREE, "Dan"] }, tally("Bo", { Anna: 3, Cia: 4, Dan: 1 }));
  await table.rename("Bo", "Bosse");
  await table.rename("Cia", "Bo");
  await tab.comeBack();
  expect(await table.scores()).toStrictEqual({ Bosse: 100, Dan: 99, Bo: 92, Anna: 79 });
  expect(tab.game.players).toStrictEqual(["Anna", "Bosse", "Bo", "Dan"]);
});

test("a latecomer whom an earlier release seated starts where that page showed", async ({ sitDown }) => {
  const [table, tab] = await sitDown("points", ["A", "B"], { wins: "lowest" });
  await tab.goAway();
  tab.enter({ type: "points", points: { A: 5, B: 9 } }, { type: "seating", players: ABC });
  const unspelled = ({ request, ...rest }) => ({ ...rest, request: request.replace(/,"starts":\{.*?\}/, "") });
  await tab.engine.records.change(tab.game.id, (held) => ({ ...held, waiting: held.waiting.map(unspelled) }));
  await tab.comeBack();
  expect(await table.scores()).toStrictEqual({ C: 0, A: 5, B: 9 });
  expect(tab.scores).toStrictEqual([5, 9, 0]);
});

test("two tabs share what waits, and a hidden one keeps no connection", async ({ sitDown }) => {
  const [table, first, phone] = await sitDown("komet", THREE);
  const tabs = [first, await phone.open()];
  for (const round of [0, 1, 2]) {
    await first.goAway();
    for (const deal of [1, 2]) {
      const tab = tabs[deal % 2];
      await eventually(() => tab.game.deals_done).toBe(2 * round + deal - 1);
      tab.enter(BO_OUT);
    }
    await first.comeBack();
    expect((await table.get()).seq).toBe(4 * (round + 1));
  }
  for (const tab of tabs) await eventually(() => tab.game.winners).toStrictEqual(["Bo"]);

  first.close();
  const [, hidden] = tabs;
  hidden.setHidden(true);
  const connections = () => phone.network.asked.filter((request) => /current|live/.test(request)).length;
  const before = connections();
  hidden.engine.connection.connect();
  await hidden.pass(30_000);
  expect(connections()).toBe(before);
});

test("a tap outlives a tab that is closed before the database has it", async ({ sitDown }) => {
  const [table, tab, phone] = await sitDown("svarteper", ABC);
  await tab.goAway();
  tab.database.hang();
  tab.enter(loser("A"));
  phone.network.mend();
  await tab.linkIs("live");
  tab.enter(loser("B"));
  await tab.pass(10_000);
  expect(await table.types(), "nothing is sent before it is stored").toStrictEqual([]);
  tab.close();
  const next = await phone.open();
  expect(next.game.deals_done).toBe(2);
  await next.settled();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 0 });
});

test("an entry whose reply was lost is not recorded twice", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("svarteper", ABC);
  network.cutBeforeTheReply();
  tab.enter(loser("A"));
  await tab.linkIs("lost");
  expect(await table.types()).toStrictEqual(["deal", "loser"]);
  tab.enter(loser("B"));
  await tab.comeBack();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 0 });
});

test("what waits behind a lost reply does not slip past another phone's entry", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("svarteper", ABC);
  network.cutBeforeTheReply();
  tab.enter(loser("A"));
  await tab.linkIs("lost");
  tab.enter(loser("B"), loser("C"));
  await table.deal(loser("B"));
  await tab.comeBack();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 1 });
});

test("a connection that dies unnoticed loses no deal, and the stream comes back", async ({ sitDown }) => {
  const [table, tab, { network }] = await sitDown("svarteper", ABC);
  tab.enter(loser("A"));
  await tab.settled();
  network.dieUnnoticed();
  tab.enter(loser("B"));
  await tab.settled();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 0 });
  await table.deal(loser("C"));
  await eventually(() => [tab.game.deals_done, tab.game.dealer]).toStrictEqual([3, "A"]);
});

test("two phones that both ask for the same again get one game", async ({ sitDown, newPhone }) => {
  const [table, one] = await sitDown("svarteper", ABC);
  await table.deal(loser("A"), FINISH);
  const two = await newPhone().open(table.keys.play);
  for (const tab of [one, two]) await eventually(() => tab.game.phase).toBe("finished");
  two.phone.network.holdReplies();
  one.sameAgain();
  await one.settled();
  two.sameAgain();
  two.phone.network.mend();
  two.enter(loser("B"));
  await eventually(() => one.scores).toStrictEqual([0, 1, 0]);
  expect((await table.games()).length).toBe(2);
});

for (const first of ["the phone", "its file"]) {
  test(`a game that was started with the server away counts once, if ${first} comes first`, async ({ sitDown }) => {
    const [table, tab] = await sitDown("svarteper", ABC);
    await tab.summarized(table);
    await tab.goAway();
    tab.enter(loser("A"), FINISH);
    tab.sameAgain();
    tab.enter(loser("B"));
    const file = await tab.file();
    tab.enter(loser("C"));
    const steps = [() => tab.comeBack(), () => table.call("POST", `/tables/${table.id}/import`, file)];
    for (const step of first === "the phone" ? steps : steps.reverse()) await step();
    expect((await table.games()).map(({ deals_done }) => deals_done)).toStrictEqual([2, 1]);
    await eventually(() => tab.game?.deals_done).toBe(2);
  });
}

test("what a server lost to an old backup is offered again", async ({ sitDown, server, after }) => {
  const [table, tab] = await sitDown("komet", THREE);
  const backup = `${server.folder}-backup`;
  after(() => rmSync(backup, { recursive: true }));
  const restart = async (from, to) => {
    await server.kill();
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
    await server.start();
  };
  await restart(server.folder, backup);
  tab.enter(BO_OUT, tally("Anna", { Bo: 1, Cia: 2 }));
  await tab.settled();
  await restart(backup, server.folder);
  await tab.disputed();
  expect(tab.dispute.held.refusal.detail).toContain("The server has lost entries");
  tab.settle();
  expect(tab.game).toMatchObject({ deals_done: 2, deals_total: 6 });
  await tab.settled();
  expect((await table.get("/sheet")).rows.flatMap(({ winner }) => winner ?? [])).toStrictEqual(["Bo", "Anna"]);
});

test("what two tabs could not store is not shuffled together, where an undo would lose its redo", async ({
  sitDown,
}) => {
  const [table, one, phone] = await sitDown("svarteper", ABC);
  const two = await phone.open();
  await one.goAway();
  phone.database.isOff = true;
  one.enter(loser("A"));
  two.enter(loser("B"), UNDO);
  one.enter(loser("C"));
  two.enter(REDO);
  phone.closeTabs();
  phone.database.isOff = false;
  const next = await phone.open();
  next.settle(keepEverything);
  await next.comeBack();
  expect(await table.scores()).toStrictEqual({ A: 1, B: 1, C: 1 });
});

for (const [who, again] of [
  ["its other tab", async ({ tabs }) => tabs[1]],
  [
    "the next start",
    (phone) => {
      phone.closeTabs();
      phone.database.isOff = false;
      return phone.open();
    },
  ],
]) {
  test(`a dispute that could not be stored counts once, although ${who} saves it again`, async ({ sitDown }) => {
    const [table, one, phone] = await sitDown("svarteper", ABC, { laps: 9 });
    await phone.open();
    await one.goAway();
    one.enter(loser("A"), loser("B"));
    await table.deal(loser("C"));
    phone.network.mend();
    for (const tab of phone.tabs) await tab.disputed();
    await phone.stored();
    phone.database.isOff = true;
    one.settle(keepEverything);
    await eventually(() => one.waiting).toBe(0);
    await table.deal(loser("C"));

    const tab = await again(phone);
    const { length } = await table.log();
    await eventually(() => tab.dispute?.held.seq).toBe(length);
    tab.settle(keepEverything);
    tab.enter(loser("B"));
    await eventually(() => tab.waiting).toBe(0);
    expect(await table.scores()).toStrictEqual({ A: 1, B: 2, C: 2 });
    expect(tab.scores).toStrictEqual([1, 2, 2]);
  });
}
