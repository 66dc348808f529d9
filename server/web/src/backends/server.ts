// Tables that live on a server. While it is away, the figures are those that the phone works out.

import { batch } from "@preact/signals-core";
import type { Terms } from "../api/client.ts";
import { isFinal, troubleOf, unreachable } from "../api/refusal.ts";
import type {
  AddedGames,
  Bin,
  GameList,
  GuestList,
  HouseholdList,
  RecordedSettlement,
  Renamed,
  SettlementList,
  TableName,
  TableWithKeys,
} from "../api/types.ts";
import { localHour, localTime } from "../base/clock.ts";
import { randomId } from "../base/values.ts";
import type { KnownTable } from "../storage/formats.ts";
import type { Engine } from "../sync/engine.ts";
import {
  type Asked,
  type Backend,
  type Figures,
  type Keep,
  notAnExport,
  PAGE,
  type Seasons,
  type SheetTerms,
  slotOf,
} from "./backend.ts";
import type { Fetched } from "./fetched.ts";
import type { HeldFigures } from "./held.ts";

/** Of a list, in one reply. */
const MOST_LISTED = 1000;

const forGood = (forever: boolean) => (forever ? "?forever=true" : "");

const queryOf = (values: object) => new URLSearchParams(Object.entries(values).filter(([, it]) => it !== undefined));

export class ServerBackend implements Backend {
  #engine: Engine;
  #fetched: Fetched;
  #held: HeldFigures;
  /** The settlement that was last sent to be recorded, until an answer has come. */
  #recording?: { subject: string; once: string };

  constructor(engine: Engine, fetched: Fetched, held: HeldFigures) {
    this.#engine = engine;
    this.#fetched = fetched;
    this.#held = held;
  }

  async make(body: TableName | Blob, key: string): Promise<KnownTable> {
    const post = (path: string) => this.#engine.client.call<TableWithKeys>("POST", path, { body, key });
    const { id, name, keys } = await (body instanceof Blob
      ? post("/tables/import").catch(notAnExport)
      : post("/tables"));
    return { id, name, key: keys.play, access: "play" };
  }

  async name(name: string): Promise<void> {
    await this.#call("PATCH", "", { name });
    this.#engine.connection.connect();
  }

  rename(from: string, to: string, join: boolean): Promise<Renamed> {
    return this.#change("POST", "/players/rename", { from, to, join });
  }

  takeBackJoin(id: string): Promise<unknown> {
    return this.#change("DELETE", `/joins/${id}`);
  }

  async deleteGame(id: string, forever = false): Promise<void> {
    const { bin, connection } = this.#engine;
    const ownPart = bin.prepare(id, forever);
    await this.#callGame("DELETE", id, forGood(forever));
    connection.gameDeleted(ownPart);
  }

  async restoreGame(id: string): Promise<void> {
    await this.#callGame("POST", id, "/restore");
    this.#engine.bin.restoreGame(id);
  }

  bin(): Figures<Bin> {
    const own = this.#held.bin();
    const served = this.#served("bin", "", "", () => this.#call<Bin>("GET", "/bin"));
    const unsent = own.data?.games ?? [];
    if (!served) return unsent.length ? { ...own, isPartial: true } : { problem: unreachable() };
    return { ...served, data: served.data && { ...served.data, games: [...unsent, ...served.data.games] } };
  }

  async deleteTable(forever = false): Promise<void> {
    const { open, bin, connection } = this.#engine;
    const id = `${open.id}`;
    // Its stream ends with this request, which would look like being locked out.
    connection.disconnect();
    try {
      await this.#call("DELETE", forGood(forever));
    } catch (error) {
      connection.connect();
      throw error;
    }
    bin.putTable(id, forever);
  }

  async restoreTable({ id, key }: KnownTable): Promise<void> {
    const { client, holdings, connection } = this.#engine;
    await client.insist("POST", `/tables/${id}/restore`, { key });
    holdings.setBinned(id, undefined);
    connection.connect();
  }

  async deleteTableForGood(table: KnownTable): Promise<void> {
    const { client, open, bin, connection } = this.#engine;
    const fate = await bin.fateOf(table);
    if (fate === "binned") await client.call("DELETE", `/tables/${table.id}${forGood(true)}`, { key: table.key });
    if (fate !== "back") bin.putTable(table.id, true);
    if (table.key === open.key.value) connection.connect();
  }

  export(): Promise<Blob> {
    const { holdings, open } = this.#engine;
    // The server's file lacks what waits.
    const isOwn = this.#isAway() || (holdings.waitingAt(open.id) > 0 && this.#held.holdsAll());
    return isOwn ? this.#held.export() : this.#file("/export", "application/json");
  }

  games(pages: number): Figures<GameList> {
    const load = async () => {
      const lists = await this.#list<GameList>("/games?order=played_on&", pages);
      return { games: lists.flatMap(({ games }) => games), next: lists[lists.length - 1].next };
    };
    return this.#served("games", "", pages, load) ?? this.#held.games(pages);
  }

  addGames(file: Blob, keep?: Keep): Promise<AddedGames> {
    return this.#change<AddedGames>("POST", keep ? `/import?keep=${keep}` : "/import", file).catch(notAnExport);
  }

  trySheet(file: Blob, terms: SheetTerms): Promise<AddedGames> {
    return this.#sendSheet(file, { ...terms, dry_run: true });
  }

  addSheet(file: Blob, terms: SheetTerms): Promise<AddedGames> {
    return this.#changing(this.#sendSheet(file, terms));
  }

  season<Route extends keyof Seasons>(route: Route, asked: Asked): Figures<Seasons[Route]> {
    const { clock, holdings, open } = this.#engine;
    const table = open.id;
    const load = async () => {
      const answer = await this.#call<Seasons[Route] & Partial<GuestList>>("GET", this.#query(route, asked));
      if (answer.guests) holdings.noteGuests(table, answer.guests);
      return answer;
    };
    // Another order or value is the same games, so the old answer stays in view meanwhile.
    const { order, leftover, chip_value, ...games } = asked;
    const version = [order, leftover, chip_value, localHour(clock)];
    return this.#served(slotOf(route, asked), JSON.stringify(games), version, load) ?? this.#held.season(route, asked);
  }

  csv(asked: Asked): Promise<Blob> {
    return this.#isAway() ? this.#held.csv(asked) : this.#file(this.#query("standings.csv", asked), "text/csv");
  }

  async recordSettlement(asked: Asked, tag: string): Promise<RecordedSettlement> {
    const { client, open } = this.#engine;
    const subject = JSON.stringify([open.id, asked, tag]);
    if (this.#recording?.subject !== subject) this.#recording = { subject, once: randomId() };
    const terms: Terms = { key: open.key.value, once: this.#recording.once, tag };
    const path = open.path(this.#query("settlements", asked));
    try {
      const recorded = await this.#changing(client.insist<RecordedSettlement>("POST", path, terms));
      this.#recording = undefined;
      return recorded;
    } catch (error) {
      if (isFinal(troubleOf(error))) this.#recording = undefined;
      throw error;
    }
  }

  settlements(pages: number, unpaid = false): Figures<SettlementList> {
    const load = async () => {
      const lists = await this.#list<SettlementList>(`/settlements?unpaid=${unpaid}&`, pages);
      return { settlements: lists.flatMap(({ settlements }) => settlements), next: lists[lists.length - 1].next };
    };
    return this.#served(`settlements ${unpaid}`, "", pages, load) ?? this.#held.settlements(pages, unpaid);
  }

  tick(settlement: string, payment: number, paid: boolean): Promise<unknown> {
    return this.#change("PATCH", `/settlements/${settlement}/payments/${payment}`, { paid });
  }

  reopen(settlement: string): Promise<unknown> {
    this.#recording = undefined;
    return this.#change("DELETE", `/settlements/${settlement}`);
  }

  households(): Figures<HouseholdList> {
    const load = () => this.#call<HouseholdList>("GET", "/households");
    return this.#served("households", "", "", load) ?? this.#held.households();
  }

  setHouseholds(households: string[][]): Promise<unknown> {
    return this.#change("PUT", "/households", { households });
  }

  async setGuest(player: string, guest: boolean): Promise<void> {
    const { holdings, open } = this.#engine;
    holdings.noteGuests(open.id, (await this.#change<GuestList>("POST", "/players/guest", { player, guest })).guests);
  }

  players(): string[] {
    const { open, summaries } = this.#engine;
    const source = open.link.value === "live" ? this : summaries.value && this.#held;
    const { data, isPartial } = source?.season("standings", {}) ?? {};
    return data && !isPartial ? data.players : this.#held.players();
  }

  #call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const { client, open } = this.#engine;
    return client.call(method, open.path(path), { key: open.key.value, body });
  }

  #sendSheet(body: Blob, query: object): Promise<AddedGames> {
    const { client, open } = this.#engine;
    return client.call("POST", open.path(`/import?${queryOf(query)}`), { key: open.key.value, body, type: "text/csv" });
  }

  #change<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return this.#changing(this.#call(method, path, body));
  }

  /** Has all fetched again. A request that failed may have landed, or been refused for figures that are old. */
  #changing<Reply>(request: Promise<Reply>): Promise<Reply> {
    const { changes, revisions } = this.#engine.open;
    return request.finally(() =>
      batch(() => {
        changes.value += 1;
        revisions.value += 1;
      }),
    );
  }

  /** The server is not asked about a game that it never got. */
  async #callGame(method: string, id: string, rest: string): Promise<void> {
    const { client, holdings, open } = this.#engine;
    const held = holdings.findAny(id);
    if (held && !held.remote) return;
    await this.#changing(client.call(method, `/games/${held?.remote ?? id}${rest}`, { key: open.key.value }));
  }

  #file(path: string, type: string): Promise<Blob> {
    const { client, open } = this.#engine;
    return client.fetchFile(open.path(path), open.key.value, type);
  }

  #query(route: string, asked: Asked): string {
    return `/${route}?${queryOf({ ...asked, now: localTime(this.#engine.clock) })}`;
  }

  /** The replies that make up the first `pages` of a list. */
  async #list<List extends { next: number | null }>(path: string, pages: number, after = ""): Promise<List[]> {
    const limit = Math.min(pages * PAGE, MOST_LISTED);
    const [list, left] = [await this.#call<List>("GET", `${path}limit=${limit}${after}`), pages - limit / PAGE];
    return left && list.next !== null ? [list, ...(await this.#list<List>(path, left, `&after=${list.next}`))] : [list];
  }

  /** To a game's key, the server says nothing of the table. */
  #isAway(): boolean {
    const { holdings, open } = this.#engine;
    const isStalled = Boolean(open.stalled.value && holdings.waitingAt(open.id));
    return open.link.value === "lost" || open.isGameOnly.value || isStalled;
  }

  /** Undefined while the server cannot answer. */
  #served<T>(slot: string, subject: string, version: unknown, load: () => Promise<T>): Figures<T> | undefined {
    const { key, changes } = this.#engine.open;
    if (this.#isAway()) return undefined;
    const answer = this.#fetched.get(slot, key.value + subject, `${version} ${changes.value}`, load);
    return answer.problem && !isFinal(answer.problem) ? undefined : answer;
  }
}
