// Tables that live on a server. While it is away, the history is of the games that the phone holds.

import { isFinal } from "../api/refusal.ts";
import type { AddedGames, GameList, GuestList, TableName, TableWithKeys } from "../api/types.ts";
import { localHour, localTime } from "../base/clock.ts";
import type { KnownTable } from "../storage/formats.ts";
import type { Engine } from "../sync/engine.ts";
import { type Asked, type Backend, type Figures, type Keep, notAnExport, PAGE, type Seasons } from "./backend.ts";
import type { Fetched } from "./fetched.ts";

export class ServerBackend implements Backend {
  #engine: Engine;
  #fetched: Fetched;
  #held: Backend;

  /** `held` answers from the games that the phone holds. */
  constructor(engine: Engine, fetched: Fetched, held: Backend) {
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

  rename(from: string, to: string, join: boolean): Promise<unknown> {
    return this.#call("POST", "/players/rename", { from, to, join });
  }

  async deleteGame(id: string): Promise<void> {
    const { client, records, holdings, open, connection } = this.#engine;
    const held = holdings.find(id);
    if (!held || held.remote) await client.call("DELETE", `/games/${held?.remote ?? id}`, { key: open.key.value });
    connection.gameDeleted(() => held && records.remove(held.id));
  }

  deleteTable(): Promise<unknown> {
    return this.#call("DELETE", "");
  }

  export(): Promise<Blob> {
    return this.#file("/export", "application/json");
  }

  games(pages: number): Figures<GameList> {
    return this.#served("games", "", pages, () => this.#loadGames(pages)) ?? partial(this.#held.games(pages));
  }

  addGames(file: Blob, keep?: Keep): Promise<AddedGames> {
    return this.#call<AddedGames>("POST", keep ? `/import?keep=${keep}` : "/import", file).catch(notAnExport);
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
    return this.#served(route, JSON.stringify(games), version, load) ?? partial(this.#held.season(route, asked));
  }

  csv(asked: Asked): Promise<Blob> {
    return this.#isAway() ? this.#held.csv(asked) : this.#file(this.#query("standings.csv", asked), "text/csv");
  }

  async setGuest(player: string, guest: boolean): Promise<void> {
    const { holdings, open } = this.#engine;
    holdings.noteGuests(open.id, (await this.#call<GuestList>("POST", "/players/guest", { player, guest })).guests);
    open.changes.value += 1;
  }

  players(): string[] {
    const { data, isPartial } = this.#engine.open.link.value === "live" ? this.season("standings", {}) : {};
    return data && !isPartial ? data.players : this.#held.players();
  }

  #call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const { client, open } = this.#engine;
    return client.call(method, open.path(path), { key: open.key.value, body });
  }

  #file(path: string, type: string): Promise<Blob> {
    const { client, open } = this.#engine;
    return client.fetchFile(open.path(path), open.key.value, type);
  }

  #query(route: string, asked: Asked): string {
    const given = Object.entries({ ...asked, now: localTime(this.#engine.clock) }).filter(([, it]) => it !== undefined);
    return `/${route}?${new URLSearchParams(given)}`;
  }

  async #loadGames(pages: number, after = ""): Promise<GameList> {
    const page = await this.#call<GameList>("GET", `/games?limit=${PAGE}${after}`);
    if (pages === 1 || page.next === null) return page;
    const rest = await this.#loadGames(pages - 1, `&after=${page.next}`);
    return { games: [...page.games, ...rest.games], next: rest.next };
  }

  #isAway(): boolean {
    const { holdings, open } = this.#engine;
    return open.link.value === "lost" || Boolean(open.stalled.value && holdings.waitingAt(open.id));
  }

  /** Undefined while the server cannot answer. */
  #served<T>(slot: string, subject: string, version: unknown, load: () => Promise<T>): Figures<T> | undefined {
    const { key, changes } = this.#engine.open;
    if (this.#isAway()) return undefined;
    const answer = this.#fetched.get(slot, key.value + subject, `${version} ${changes.value}`, load);
    return answer.problem && !isFinal(answer.problem) ? undefined : answer;
  }
}

const partial = <T>(figures: Figures<T>): Figures<T> => ({ ...figures, isPartial: true });
