// Opens a table and follows its stream, through sleep, lost networks and restarts.

import { batch } from "@preact/signals-core";
import type { Client } from "../api/client.ts";
import { type Trouble, troubleOf } from "../api/refusal.ts";
import { messagesIn } from "../api/stream.ts";
import type { GameList, RunningGames, Table, TableWithKeys, Update } from "../api/types.ts";
import { type Clock, Timer } from "../base/clock.ts";
import { alike, randomId } from "../base/values.ts";
import type { KnownTable } from "../storage/formats.ts";
import { isGone } from "../storage/held.ts";
import type { Records } from "../storage/records.ts";
import type { Holdings } from "./holdings.ts";
import { type Lists, NO_LISTS, type OpenTable } from "./open-table.ts";
import type { OwnGame } from "./own-game.ts";
import type { ShownGame, Viewer } from "./shown-game.ts";

/** The service says something every 10 seconds. */
const SILENCE_MS = 25_000;
const LONGEST_PAUSE_MS = 4000;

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
      open.stalled.value = open.binned.value = open.glimpse.value = shown.heard.value = undefined;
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
      const problem = troubleOf(error);
      if (problem.status === 401) return this.#lock(problem);
      open.link.value = "lost";
    }
    if (mine !== this.#current) return;
    this.#retry.set(Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.connect());
  }

  #lock({ binned_table: id, detail }: Trouble): void {
    const { open } = this.#needs;
    const [key, name] = [open.key.value, open.table.value?.name ?? null];
    batch(() => {
      open.link.value = "locked";
      open.binned.value = id ? { id, name, key, access: "play", detail } : undefined;
    });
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
      await this.#takeNewKey(table);
    } catch (error) {
      this.connect();
      throw error;
    }
  }

  /** Asking again with the same secret gives the same keys. */
  async #takeNewKey({ id, name, access, key, secret }: KnownTable): Promise<void> {
    const { client, holdings, open } = this.#needs;
    const { keys } = await client.insist<TableWithKeys>("POST", `/tables/${id}/keys`, { key, once: secret });
    holdings.remember({ id, name, access, key: keys.play }, [key]);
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
      const { id, name, access, game } = await get<Table>("/tables/current");
      const table = { id, name, access, key, game: game ?? undefined };
      if (game && (await this.#widen(table, abort.signal))) return;
      batch(() => {
        open.served.value = table;
        open.binned.value = undefined;
        holdings.confirm(table);
        own.arrive();
      });

      const listing = game ? undefined : get<GameList>(open.path("/games?limit=1"));
      const [listed, lists] = await Promise.all([listing, this.#list(get)]);
      const newest = listed ? listed.games[0] : lists.newest;
      const ownId = own.value?.game;
      const held = ownId ? holdings.find(ownId) : undefined;
      const wanted = held ? held.remote : (ownId ?? lists.suggested);
      const stream = await this.#naming(wanted, (id) => request(open.path(id ? `/live?game=${id}` : "/live")));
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

  /** A game's link opens with the table's key, if the phone has one that still works. Gives whether it did. */
  async #widen({ id, access, key, game }: KnownTable, signal: AbortSignal): Promise<boolean> {
    const { client, holdings, open, own } = this.#needs;
    const wider = holdings.known.find((it) => it.id === id && it.access === access && !it.game && it.key !== key);
    if (!wider) return false;
    try {
      await client.request("GET", "/tables/current", { key: wider.key }, signal);
    } catch (error) {
      if (troubleOf(error).status === 401) return false;
      throw error;
    }
    const seat = (open.table.value && own.value?.game) ?? `${game}`;
    batch(() => {
      holdings.remember(wider, [key]);
      this.openTable(wider.key);
      own.followLink(seat);
    });
    return true;
  }

  /** A game's key must name one of its games. Its first will always do. */
  #naming<Reply>(game: string | undefined, ask: (game: string | undefined) => Promise<Reply>): Promise<Reply> {
    const first = this.#needs.open.table.value?.game;
    const isStranger = (error: unknown) => first && troubleOf(error).code === "not_found";
    return ask(game ?? first).catch((error) => (isStranger(error) ? ask(first) : Promise.reject(error)));
  }

  /** Asks which games are on, and which is the phone's. */
  #list(get: Get): Promise<Lists> {
    const { holdings, open } = this.#needs;
    const { game: of = "", after = null } = this.#needs.own.value ?? {};
    const held = holdings.find(of);
    const isAsked = after !== null && !(held && holdings.isUnsent(held));
    return this.#naming(isAsked ? of : undefined, async (id) => {
      const path = open.path(`/games/running${id ? `?game=${id}&after=${after ?? 0}` : ""}`);
      const { games, finished, latest, own, several } = await get<RunningGames>(path);
      const sequel = isAsked && id === of && own && own.id !== of ? { of, after, game: own.id } : undefined;
      const lists = { running: games, finished, suggested: latest?.id, several, sequel };
      // A game's key has no other list to find its newest in.
      const listed = [games[0], latest, own].flatMap((it) => it ?? []).sort((one, other) => other.number - one.number);
      return open.isGameOnly.value ? { ...lists, newest: listed[0] } : lists;
    });
  }

  /** The game as it is listed, if the news changes nothing else in the lists. */
  #stillOn({ game, calls }: Update) {
    const isAltered = game.phase === "finished" || calls.some(({ code }) => code === "renamed" || code === "described");
    return isAltered ? undefined : this.#needs.open.lists.value.running.find(({ id }) => id === game.id);
  }

  #hear(news: Update, lists: Partial<Lists>): void {
    const { holdings, open, shown, viewer } = this.#needs;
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
      // What is entered in a deal is in the game's log, which the phone fetches.
      const isInDeal = ["playing", "settling"].includes(game.phase) && calls.length && !called("renamed").length;
      open.revisions.value += Number(isDescribed || !isInDeal);
      const held = holdings.findAny(game.id);
      if (held && (held.deleted_at || isGone(held))) open.checked.delete(game.id);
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
