// Opens a table and follows its stream, through sleep, lost networks and restarts.

import { batch } from "@preact/signals-core";
import type { Client } from "../api/client.ts";
import { troubleOf } from "../api/refusal.ts";
import { messagesIn } from "../api/stream.ts";
import type { GameList, RunningGames, Table, TableWithKeys, Update } from "../api/types.ts";
import { type Clock, Timer } from "../base/clock.ts";
import { alike, randomId } from "../base/values.ts";
import type { KnownTable } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import type { Holdings } from "./holdings.ts";
import { type Lists, NO_LISTS, type OpenTable } from "./open-table.ts";
import type { OwnGame } from "./own-game.ts";
import type { ShownGame, Viewer } from "./shown-game.ts";

/** The service says something every 10 seconds. */
const SILENCE_MS = 25_000;
const LONGEST_PAUSE_MS = 4000;
const FORMER_KEYS = 20;

interface Needs {
  client: Client;
  clock: Clock;
  records: Records;
  holdings: Holdings;
  open: OpenTable;
  own: OwnGame;
  shown: ShownGame;
  viewer: Viewer;
  isHidden(): boolean;
}

/** Asks the service for JSON, for as long as the connection lasts. */
type Get = <Reply>(path: string) => Promise<Reply>;

export class Connection {
  #needs: Needs;
  #current = new AbortController();
  #retry: Timer;
  #failures = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#retry = new Timer(needs.clock);
  }

  /** An empty key opens no table. */
  openTable(key: string): void {
    const { clock, records, holdings, open, own, shown } = this.#needs;
    batch(() => {
      if (holdings.isAlone && key) records.changeTable(key, { opened: clock.now() });
      const table = holdings.tables.find((table) => table.key === key);
      if (table) holdings.remember(table);
      open.key.value = key;
      open.served.value = table;
      open.link.value = holdings.isAlone ? "live" : "opening";
      open.isEmpty.value = holdings.isAlone;
      open.lists.value = NO_LISTS;
      open.stalled.value = open.glimpse.value = shown.heard.value = undefined;
      open.announced.clear();
      own.arrive();
    });
    this.connect();
  }

  disconnect(): void {
    this.#retry.clear();
    this.#current.abort();
    this.#current = new AbortController();
  }

  async connect(): Promise<void> {
    const { holdings, open, isHidden } = this.#needs;
    this.disconnect();
    // A browser allows six connections to a host, so a tab that is out of sight has no stream.
    if (holdings.isAlone || !open.key.value || isHidden()) return;
    const mine = this.#current;
    try {
      await this.#follow(mine).catch((error) => (mine === this.#current ? this.#regain(error) : undefined));
    } catch (error) {
      if (mine !== this.#current) return;
      const isLocked = troubleOf(error).status === 401;
      open.link.value = isLocked ? "locked" : "lost";
      if (isLocked) return;
    }
    if (mine !== this.#current) return;
    this.#retry.set(Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.connect());
  }

  /** Connects anew, since the server's lists may name a game that is gone. */
  gameDeleted(letGo: () => void): void {
    batch(() => {
      letGo();
      this.#needs.open.changeLists({ suggested: undefined });
    });
    this.connect();
  }

  /** Replaces the open table's keys. If no answer comes it throws, and asks again at the next connection. */
  async replaceKeys(): Promise<void> {
    const { holdings, open } = this.#needs;
    const known = holdings.tables.find(({ key }) => key === open.key.value) as KnownTable;
    const table = { ...known, secret: known.secret ?? randomId() + randomId() };
    holdings.remember(table);
    // The old key's stream ends with this request, which would look like being locked out.
    this.disconnect();
    try {
      const again = (error: unknown) => (troubleOf(error).status ? Promise.reject(error) : this.#takeNewKey(table));
      await this.#takeNewKey(table).catch(again);
    } catch (error) {
      this.connect();
      throw error;
    }
  }

  /** Asking again with the same secret gives the same keys. */
  async #takeNewKey({ id, name, access, key, secret, was = [] }: KnownTable): Promise<void> {
    const { client, holdings, open } = this.#needs;
    const { keys } = await client.call<TableWithKeys>("POST", `/tables/${id}/keys`, { key, once: secret });
    holdings.remember({ id, name, access, key: keys.play, was: [key, ...was].slice(0, FORMER_KEYS) });
    if (open.key.value === key) this.openTable(keys.play);
  }

  /** A dead key may be one that this phone replaced: in another tab, or with the reply lost. */
  async #regain(error: unknown): Promise<void> {
    if (troubleOf(error).status !== 401) throw error;
    const [{ holdings }, dead] = [this.#needs, this.#needs.open.key.value];
    const unsure = holdings.tables.find(({ key, secret }) => key === dead && secret);
    if (unsure) return this.#takeNewKey(unsure);
    if (holdings.keyNow(dead) === dead) throw error;
    this.openTable(holdings.keyNow(dead));
  }

  async #follow(abort: AbortController): Promise<void> {
    const { client, clock, records, holdings, open, own } = this.#needs;
    const key = open.key.value;
    const request = (path: string) => client.request("GET", path, { key }, abort.signal);
    const get: Get = async (path) => (await request(path)).json();
    const watchdog = new Timer(clock);
    const stillAlive = () => watchdog.set(SILENCE_MS, () => abort.abort());
    try {
      stillAlive();
      const { id, name, access } = await get<Table>("/tables/current");
      batch(() => {
        open.served.value = { id, name, access, key };
        holdings.remember(open.served.value);
        own.arrive();
      });

      const [{ games }, lists] = await Promise.all([get<GameList>(open.path("/games?limit=1")), this.#list(get)]);
      const [newest] = games;
      const ownId = own.value?.game;
      const held = ownId ? holdings.find(ownId) : undefined;
      const wanted = held ? held.remote : (ownId ?? lists.suggested);
      const stream = await request(open.path(wanted ? `/live?game=${wanted}` : "/live"));
      // A game that is held is let go of by the sync, unless something waits in it.
      const leaveGone = () => ownId && !held && own.value?.game === ownId && own.sitAt(undefined);
      batch(() => {
        if (!newest) {
          open.glimpse.value = undefined;
          leaveGone();
        }
        open.checked.clear();
        open.announced.clear();
        open.lists.value = { ...lists, newest };
        open.isEmpty.value = !newest;
        open.link.value = "live";
        open.epoch.value += 1;
      });

      let isFirst = true;
      const onBytes = () => {
        this.#failures = 0;
        stillAlive();
      };
      for await (const { event, data } of messagesIn(stream, onBytes)) {
        if (event === "game_deleted") {
          const gone = holdings.find(JSON.parse(data).id);
          return this.gameDeleted(() => gone && records.letGo(gone.id));
        }
        if (event !== "game") continue;
        const news: Update = JSON.parse(data);
        const isWanted = isFirst && news.game.id === wanted;
        if (isFirst && !isWanted) leaveGone();
        this.#hear(news, isWanted || this.#stillOn(news) ? {} : await this.#list(get));
        isFirst = false;
      }
    } finally {
      watchdog.clear();
    }
  }

  /** Asks which games are on, and which is the phone's. */
  async #list(get: Get): Promise<Lists> {
    const { game: of, after = null } = this.#needs.own.value ?? {};
    const isAsked = of !== undefined && after !== null;
    const path = this.#needs.open.path(`/games/running${isAsked ? `?game=${of}&after=${after}` : ""}`);
    const { games, latest, own, several } = await get<RunningGames>(path);
    const sequel = isAsked && own && own.id !== of ? { of, after, game: own.id } : undefined;
    return { running: games, suggested: latest?.id, several, sequel };
  }

  /** The game as it is listed, if the news changes nothing else in the lists. */
  #stillOn({ game, calls }: Update) {
    const isAltered = game.phase === "finished" || calls.some(({ code }) => code === "renamed" || code === "described");
    return isAltered ? undefined : this.#needs.open.lists.value.running.find(({ id }) => id === game.id);
  }

  #hear(news: Update, lists: Partial<Lists>): void {
    const { open, shown, viewer } = this.#needs;
    const { game, calls } = news;
    const called = (code: string) => calls.filter((call) => call.code === code);
    const [{ running, newest }, before] = [open.lists.value, this.#stillOn(news)];
    batch(() => {
      open.changeLists({
        newest: game.number >= (newest?.number ?? 0) ? game : newest,
        running: running.map((it) => (it === before ? game : it)),
        ...lists,
      });
      // A new date or note changes no `seq`, and a rename changes every game.
      const isDescribed = called("described").length > 0;
      open.announced.set(game.id, game.seq + Number(isDescribed));
      if (isDescribed) open.checked.delete(game.id);
      for (const { from, to } of called("renamed")) {
        open.checked.clear();
        viewer.renamed(`${from}`, `${to}`);
      }
      shown.glimpse(news);
      const movesNothing = before && calls.length && alike(before.standings, game.standings);
      open.results.value += Number(game.phase !== "playing" || !movesNothing);
      open.changes.value += 1;
      open.isEmpty.value = false;
    });
  }
}
