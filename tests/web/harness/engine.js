// Phones with no browser: each tab is the page's own sync engine, wired as state/engine.ts and app/reactions.ts wire it.

import { setMaxListeners } from "node:events";
import { test as base, expect } from "./fixtures.js";
import { seeded } from "./random.js";
import { loadReferee } from "./referee.js";
import { FastClock } from "./simulated/clock.js";
import { BadNetwork } from "./simulated/network.js";
import { MemoryDatabase, textStorage } from "./simulated/storage.js";
import { catalogueOf, importSources } from "./sources.js";

export const eventually = (read, message) => expect.poll(read, { message, intervals: [5] });

class Tab {
  #closing = new AbortController();
  #clock;
  #isHidden = false;

  constructor(phone, sources, daysOn) {
    this.#clock = new FastClock(daysOn);
    const [{ Items, createEngine, Fetched, PhoneBackend, ServerBackend }, closed] = [sources, this.#closing.signal];
    setMaxListeners(0, closed);
    const local = textStorage(phone.localStorage, () => this.#tellOthers(({ holdings }) => holdings.recall()));
    const session = textStorage(new Map());
    this.phone = phone;
    this.database = phone.database.connect(closed);
    this.engine = createEngine({
      isAlone: phone.isAlone,
      network: phone.network.connect(this.#clock, closed),
      clock: this.#clock,
      database: this.database,
      summaryDatabase: phone.summaries.connect(closed),
      local: new Items(() => (closed.aborted ? undefined : local)),
      session: new Items(() => session),
      tellTabs: (ids) => this.#tellOthers(({ records }) => records.reread([...ids])),
      isHidden: () => this.#isHidden,
      viewer: { visiting: { value: undefined }, leaveGame() {}, renamed() {} },
    });
    this.held = new PhoneBackend(this.engine);
    this.backend = phone.isAlone
      ? this.held
      : new ServerBackend(this.engine, new Fetched(this.engine.open.epoch), this.held);
  }

  #tellOthers(hear) {
    const others = this.phone.tabs.filter((tab) => tab !== this);
    for (const tab of others) setImmediate(() => this.phone.tabs.includes(tab) && hear(tab.engine));
  }

  /** With no key, it opens the table that the phone had open last. */
  async start(key) {
    const { records, holdings, connection, attach } = this.engine;
    await records.readAll();
    connection.openTable(key ?? holdings.tables[0]?.key ?? "");
    attach(await loadReferee());
  }

  /** As when it is killed: nothing that it had begun goes on. */
  close() {
    this.phone.tabs = this.phone.tabs.filter((tab) => tab !== this);
    this.#clock.stop();
    this.#closing.abort();
  }

  setHidden(isHidden) {
    this.#isHidden = isHidden;
    this.engine.connection.connect();
    if (!isHidden) this.engine.records.reread();
  }

  /** Lets some time pass on the tab's own clock. */
  pass = (ms) => new Promise((resolve) => this.#clock.after(ms, resolve));

  /** The game on the screen, once the phone holds it. */
  get game() {
    const { held, game } = this.engine.shown;
    return held.value && game.value;
  }

  /** By seat. */
  get scores() {
    return this.game?.players.map((name) => this.game.standings.find(({ player }) => player === name).score);
  }

  get waiting() {
    return this.engine.holdings.waitingAt(this.engine.open.id);
  }

  get dispute() {
    const { shown, disputes } = this.engine;
    return shown.held.value && disputes.in(shown.held.value);
  }

  enter(...events) {
    for (const event of events) this.engine.entries.record(this.game, event);
  }

  sameAgain() {
    const { entries, views, open } = this.engine;
    entries.startGame(open.id, { ...views.sameAgain(this.game, {}).start, again_from: this.game.id });
  }

  /** Saves a dispute. `choose` gives what the table picks for an entry, or nothing to take what is offered. */
  settle(choose = () => undefined) {
    const [{ disputes }, dispute, wishes] = [this.engine, this.dispute, {}];
    const plan = () => {
      const { data, problem } = disputes.plan(dispute, wishes);
      expect(problem).toBeUndefined();
      return data.own;
    };
    // A choice changes where the later entries stand.
    for (const [index, { key }] of dispute.own.entries()) {
      const placed = plan().find((it) => it.index === index);
      const choice = placed && choose(placed);
      if (choice) wishes[key] = { choice };
    }
    const placed = plan();
    expect(placed.flatMap(({ problem }) => problem ?? [])).toStrictEqual([]);
    disputes.settle(dispute, placed);
    return placed;
  }

  /** What *Save the table as a file* gives. */
  file = async () => JSON.parse(await (await this.backend.export()).text());

  /** What a screen is given, once it has come. */
  async figures(ask) {
    await eventually(() => Boolean(ask(this.backend).data ?? ask(this.backend).problem)).toBe(true);
    return ask(this.backend);
  }

  /** The phone has stored the summaries that the server now gives. */
  async summarized(table) {
    const tagsOf = (it) => it?.parts.map(({ tag }) => tag);
    const tags = tagsOf(await table.call("GET", `/tables/${table.id}/summaries`));
    await eventually(() => tagsOf(this.phone.summaries.records.find(({ id }) => id === table.id))).toStrictEqual(tags);
  }

  async goAway() {
    await this.settled();
    this.phone.network.cut();
    await this.linkIs("lost");
  }

  async comeBack() {
    this.phone.network.mend();
    await this.linkIs("live");
    await this.settled();
  }

  /** Nothing waits, and all is stored. */
  settled = () => eventually(() => [this.waiting, this.engine.records.isSaved]).toStrictEqual([0, true]);
  linkIs = (link) => eventually(() => this.engine.open.link.value).toBe(link);
  disputed = () => eventually(() => Boolean(this.dispute)).toBe(true);
}

class SimulatedPhone {
  #sources;
  tabs = [];
  localStorage = new Map();

  constructor(sources, server, seed, isAlone) {
    this.isAlone = isAlone;
    this.#sources = sources;
    this.network = new BadNetwork(server, seeded(seed));
    this.database = new MemoryDatabase(seeded(-seed));
    this.summaries = new MemoryDatabase(seeded(-seed));
  }

  /** `daysOn` sets its clock ahead. */
  async newTab(key, daysOn = 0) {
    const tab = new Tab(this, this.#sources, daysOn);
    this.tabs.push(tab);
    await tab.start(key);
    return tab;
  }

  /** A new tab that has its game, and has stored it. */
  async open(key) {
    const tab = await this.newTab(key);
    await eventually(() => Boolean(tab.game) && tab.engine.records.isSaved).toBe(true);
    return tab;
  }

  /** Closes the browser once all is stored, and opens the page anew. */
  async restart(key, daysOn) {
    await this.stored();
    this.closeTabs();
    return this.newTab(key, daysOn);
  }

  /** Every tab has stored all that it has, and trusts the storage again. */
  stored() {
    const isSafe = ({ engine: { records } }) => records.isSaved && !records.isFailing.value;
    return eventually(() => this.tabs.every(isSafe)).toBe(true);
  }

  closeTabs() {
    for (const tab of this.tabs) tab.close();
  }
}

export const test = base.extend({
  sources: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads from the pattern what a fixture needs.
    async ({}, use) => {
      const backends = ["fetched", "phone", "server"].map((name) => `backends/${name}.ts`);
      const sources = await importSources("sync/engine.ts", "storage/items.ts", "words/words.ts", ...backends);
      sources.speak("en", catalogueOf("en"));
      await use(sources);
    },
    { scope: "worker" },
  ],

  /** `seed` picks its delays. */
  async newPhone({ sources, server }, use) {
    const phones = [];
    await use(({ seed = phones.length + 1, isAlone = false } = {}) => {
      phones.push(new SimulatedPhone(sources, server, seed, isAlone));
      return phones.at(-1);
    });
    for (const phone of phones) phone.closeTabs();
  },

  /** Starts a game on a phone alone, and gives the tab. */
  sitAlone: ({ newPhone }, use) =>
    use(async (kind, players) => {
      const tab = await newPhone({ isAlone: true }).newTab();
      const { id, key } = await tab.backend.make({});
      tab.engine.connection.openTable(key);
      tab.engine.entries.startGame(id, { kind, players });
      return tab;
    }),

  /** Starts a game, and gives its table, a tab that follows it live, and that tab's phone. */
  sitDown: ({ server, newPhone }, use) =>
    use(async (kind, players, rules) => {
      const table = await server.table(kind, players, rules);
      const tab = await newPhone().open(table.keys.play);
      await tab.linkIs("live");
      return [table, tab, tab.phone];
    }),
});
