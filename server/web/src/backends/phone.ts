// Tables that live on the phone. The referee does what the server's would.

import { batch } from "@preact/signals-core";
import type { Changes, HeldTable, SheetQuestion } from "../../generated/referee.js";
import type { AddedGames, RecordedSettlement, Renamed, TableName } from "../api/types.ts";
import { localTime, utcTime } from "../base/clock.ts";
import { randomId } from "../base/values.ts";
import type { Module } from "../referee/referee.ts";
import type { Held, KnownTable, OwnTable } from "../storage/formats.ts";
import { fromExport } from "../storage/held.ts";
import { type Asked, type Backend, type Keep, notAnExport, type SheetTerms } from "./backend.ts";
import { HeldFigures } from "./held.ts";

/** One byte more than the referee takes is enough for its refusal. */
const MOST_BYTES = (64 << 20) + 1;

const read = async <T>(file: Blob, question: (bytes: Uint8Array) => T): Promise<T> =>
  question(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));

export class PhoneBackend extends HeldFigures implements Backend {
  async make(from: TableName | Blob): Promise<KnownTable> {
    const { clock, records, referee } = this.engine;
    const { name, guests, papers, games } =
      from instanceof Blob
        ? await read(from, (bytes) => referee.ask((module) => module.importTable(bytes))).catch(notAnExport)
        : { name: this.#tableName(from.name), guests: [], papers: undefined, games: [] };
    const [id, opened] = [randomId(), clock.now()];
    const table: OwnTable = { id, key: id, name, guests, papers, access: "play", opened, started: games.length };
    records.write(id, () => table);
    this.#keep(id, 0, games);
    return table;
  }

  async name(name: string): Promise<void> {
    this.#changeTable({ name: this.#tableName(name) });
  }

  async rename(from: string, to: string, join: boolean): Promise<Renamed> {
    return this.#operate((module, table, at) => module.rename(table, from, to, join, at));
  }

  async takeBackJoin(id: string): Promise<void> {
    this.#change((module, table, at) => module.takeBackJoin(table, id, at));
  }

  async deleteGame(id: string, forever = false): Promise<void> {
    const { records, bin } = this.engine;
    bin.noteSeat(id);
    if (forever) records.remove(id);
    else this.#change((module, table, at) => module.deleteGame(table, id, at));
  }

  async restoreGame(id: string): Promise<void> {
    batch(() => {
      this.#change((module, table) => module.restoreGame(table, id));
      this.engine.bin.sitAgain(id);
    });
  }

  async deleteTable(forever = false): Promise<void> {
    this.engine.bin.putTable(this.engine.open.key.value, forever);
  }

  async restoreTable({ id }: KnownTable): Promise<void> {
    this.engine.holdings.setBinned(id, undefined);
  }

  async deleteTableForGood({ id }: KnownTable): Promise<void> {
    const { holdings, bin } = this.engine;
    if (holdings.binnedTables.some((table) => table.id === id)) bin.putTable(id, true);
  }

  addGames(file: Blob, keep?: Keep): Promise<AddedGames> {
    return read(file, (bytes) => this.#operate((module, table) => module.addGames(table, bytes, keep ?? null))).catch(
      notAnExport,
    );
  }

  trySheet(file: Blob, terms: SheetTerms): Promise<AddedGames> {
    const question = this.#about(terms, true);
    return read(file, (bytes) => this.ask((module, table) => module.addSheet(table, bytes, question))[1]);
  }

  addSheet(file: Blob, terms: SheetTerms): Promise<AddedGames> {
    const question = this.#about(terms, false);
    return read(file, (bytes) => this.#operate((module, table) => module.addSheet(table, bytes, question)));
  }

  async recordSettlement(asked: Asked, tag: string): Promise<RecordedSettlement> {
    return this.#operate((module, table, at) => module.recordSettlement(table, this.question(asked), tag, at));
  }

  async tick(settlement: string, payment: number, paid: boolean): Promise<void> {
    this.#change((module, table, at) => module.tick(table, settlement, payment, paid, at));
  }

  async reopen(settlement: string): Promise<void> {
    this.#change((module, table) => module.reopen(table, settlement));
  }

  async setHouseholds(households: string[][]): Promise<void> {
    this.#change((module, table) => module.setHouseholds(table, households));
  }

  async setGuest(player: string, guest: boolean): Promise<void> {
    this.#changeTable({ guests: this.ask((module, table) => module.setGuest(table, player, guest)) });
  }

  #about(terms: SheetTerms, dry_run: boolean): SheetQuestion {
    const { clock } = this.engine;
    return { terms, dry_run, at: utcTime(clock), now: localTime(clock) };
  }

  #changeTable(changes: Partial<OwnTable>): void {
    this.engine.records.changeTable(this.engine.open.key.value, changes);
  }

  #tableName(typed?: string | null): string | null {
    return this.engine.referee.ask((module) => module.tableName(typed)) ?? null;
  }

  /** Stores what an operation on the open table comes to, and gives its reply. */
  #operate<T>(operation: (module: Module, table: HeldTable, at: string) => [Changes, T]): T {
    const { clock, open } = this.engine;
    const [[{ guests, papers, games }, reply], { started = 0 }] = this.ask(
      (module, table) => [operation(module, table, utcTime(clock)), table] as const,
    );
    batch(() => this.#changeTable({ guests, papers, started: this.#keep(open.key.value, started, games) }));
    return reply;
  }

  #change(operation: (module: Module, table: HeldTable, at: string) => Changes): void {
    this.#operate((...terms) => [operation(...terms), undefined]);
  }

  /** Stores games that the referee has changed or made. Gives how many the table has numbered, after `started`. */
  #keep(table: string, started: number, games: Changes["games"]): number {
    const { records } = this.engine;
    let number = started;
    batch(() => {
      for (const [id, { game, weight, deleted_at, deleted_after }] of games) {
        const [before, after] = [records.game(id), { ...fromExport(game), weight, deleted_at, deleted_after }];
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
