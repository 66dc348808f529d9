// Tables that live on the phone. The referee does what the server's would.

import { batch } from "@preact/signals-core";
import type { Changes, HeldTable, SeasonQuestion } from "../../generated/referee.js";
import { type Answer, Refusal } from "../api/refusal.ts";
import type { AddedGames, GameList, TableName } from "../api/types.ts";
import { localHour, localTime, utcTime } from "../base/clock.ts";
import { randomId } from "../base/values.ts";
import type { Module } from "../referee/referee.ts";
import type { Held, KnownTable, OwnTable } from "../storage/formats.ts";
import { fromExport } from "../storage/held.ts";
import type { Engine } from "../sync/engine.ts";
import { type Asked, type Backend, type Keep, notAnExport, PAGE, type Seasons } from "./backend.ts";

/** One byte more than the referee takes is enough for its refusal. */
const MOST_BYTES = (64 << 20) + 1;

const SEASONS: { [Route in keyof Seasons]: (module: Module, question: SeasonQuestion) => Seasons[Route] } = {
  standings: (module, question) => module.standings(question),
  settlement: (module, question) => module.settlement(question),
  "players/record": (module, question) => module.playerRecord(question),
};

export class PhoneBackend implements Backend {
  #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async make(from: TableName | Blob): Promise<KnownTable> {
    const { clock, records } = this.#engine;
    const { name, guests, games } =
      from instanceof Blob
        ? await this.#read(from, (module, bytes) => module.importTable(bytes))
        : { name: this.#tableName(from.name), guests: [], games: [] };
    const id = randomId();
    const table: OwnTable = { id, key: id, name, guests, access: "play", opened: clock.now(), started: games.length };
    records.write(id, () => table);
    this.#keep(id, 0, games);
    return table;
  }

  async name(name: string): Promise<void> {
    this.#changeTable({ name: this.#tableName(name) });
  }

  async rename(from: string, to: string, join: boolean): Promise<void> {
    const { clock, referee, open } = this.#engine;
    const table = this.#heard();
    const { games, guests } = referee.ask((module) => module.rename(table, from, to, join, utcTime(clock)));
    this.#changeTable({ guests });
    this.#keep(open.key.value, 0, games);
  }

  async deleteGame(id: string): Promise<void> {
    this.#engine.records.remove(id);
  }

  async deleteTable(): Promise<void> {
    const { records, open } = this.#engine;
    batch(() => {
      for (const id of [...this.#games().map(({ id }) => id), open.key.value]) records.remove(id);
    });
  }

  async export(): Promise<Blob> {
    return this.fileOf(this.#engine.open.table.value as OwnTable);
  }

  /** What the phone holds of any table, as an export. */
  fileOf({ id, name }: KnownTable): Blob {
    const table = { name, ...this.#heard(this.#engine.holdings.gamesAt(id), id) };
    return new Blob([this.#engine.referee.ask((module) => module.exportTable(table))], { type: "application/json" });
  }

  async addGames(file: Blob, keep?: Keep): Promise<AddedGames> {
    const { id, started: counted } = this.#engine.open.table.value as OwnTable;
    const started = Math.max(counted, this.#games().pop()?.number ?? 0);
    const table = { ...this.#heard(), started };
    const { changes, reply } = await this.#read(file, (module, bytes) => module.addGames({ table, keep }, bytes));
    this.#engine.records.changeTable(id, { guests: changes.guests, started: this.#keep(id, started, changes.games) });
    return reply;
  }

  games(pages: number): Answer<GameList> {
    const { referee } = this.#engine;
    const { data, problem } = referee.memo("history", this.#games(), () => {
      const table = this.#heard();
      return referee.ask((module) => module.history(table));
    });
    const games = data?.slice(0, pages * PAGE) ?? [];
    return { data: data && { games, next: data.length > games.length ? pages : null }, problem };
  }

  /** What the server's `route` would say of these games. */
  season<Route extends keyof Seasons>(
    route: Route,
    asked: Asked,
    games = this.#games(),
    slot: string = route,
  ): Answer<Seasons[Route]> {
    const { clock, holdings, referee, open } = this.#engine;
    const facts = [JSON.stringify([asked, holdings.guestsAt(open.id)]), localHour(clock), ...games];
    return referee.memo(slot, facts, () => {
      const question = this.#question(asked, games);
      return referee.ask((module) => SEASONS[route](module, question));
    });
  }

  async csv(asked: Asked): Promise<Blob> {
    const question = this.#question(asked);
    return new Blob([this.#engine.referee.ask((module) => module.standingsCsv(question))], { type: "text/csv" });
  }

  async setGuest(player: string, guest: boolean): Promise<void> {
    const table = this.#heard();
    this.#changeTable({ guests: this.#engine.referee.ask((module) => module.setGuest(table, player, guest)) });
  }

  players(): string[] {
    const { holdings, referee, open, shown } = this.#engine;
    const [seated, held, guests] = [shown.game.value?.players ?? [], this.#games(), holdings.guestsAt(open.id)];
    // Hundreds of logs are too much to send, and only a join changes a name.
    const lineup = ({ start, log }: Held) => ({
      players: start.players,
      requests: log.filter((request) => request.includes('"join"')),
    });
    const regulars = () => referee.ask((module) => module.regulars({ seated, games: held.map(lineup), guests }));
    return referee.memo("regulars", [JSON.stringify([seated, guests]), ...held], regulars).data ?? [];
  }

  #games(): Held[] {
    return this.#engine.holdings.gamesAt(this.#engine.open.id);
  }

  #changeTable(changes: Partial<OwnTable>): void {
    this.#engine.records.changeTable(this.#engine.open.key.value, changes);
  }

  #tableName(typed?: string | null): string | null {
    return this.#engine.referee.ask((module) => module.tableName(typed)) ?? null;
  }

  /** A table of these games, once the referee has heard them all. */
  #heard(held = this.#games(), table = this.#engine.open.id): HeldTable {
    const games = held.map((game) => {
      const { requests, problem } = this.#engine.referee.follow(game);
      if (problem && requests.length < game.log.length) throw new Refusal(problem);
      return game.id;
    });
    return { games, guests: this.#engine.holdings.guestsAt(table) };
  }

  #question(asked: Asked, games?: Held[]): SeasonQuestion {
    return { ...asked, choice: { ...asked, now: localTime(this.#engine.clock) }, ...this.#heard(games) };
  }

  async #read<T>(file: Blob, question: (module: Module, bytes: Uint8Array) => T): Promise<T> {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    try {
      return this.#engine.referee.ask((module) => question(module, bytes));
    } catch (error) {
      return notAnExport(error);
    }
  }

  /** Stores games that the referee has changed or made. Gives how many the table has numbered, after `started`. */
  #keep(table: string, started: number, games: Changes["games"]): number {
    const { records } = this.#engine;
    let number = started;
    batch(() => {
      for (const [id, { game, weight }] of games) {
        const [before, after] = [records.game(id), { ...fromExport(game), weight }];
        if (before) {
          // Another tab may have added to the log meanwhile.
          const added = (held: Held) => ({
            log: [...after.log, ...held.log.slice(before.log.length)],
            seq: after.seq + held.seq - before.seq,
          });
          records.change(id, (held) => ({ ...held, ...after, ...added(held) }));
        } else {
          const held: Held = { id: randomId(), table, number: ++number, ...after, waiting: [] };
          records.write(held.id, () => held);
        }
      }
    });
    return number;
  }
}
