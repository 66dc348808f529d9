// What the phone has of each table: its keys, its games, and what waits.

import type { Held, KnownTable, OldEntry } from "../storage/formats.ts";
import { type Items, Remembered } from "../storage/items.ts";
import type { Records } from "../storage/records.ts";

export class Holdings {
  #records: Records;
  #served: Remembered<KnownTable[]>;

  /** There is no server, and the tables live on the phone. */
  readonly isAlone: boolean;
  /** Entries that format 1 of the page left waiting. */
  readonly outbox: Remembered<OldEntry[]>;

  constructor(records: Records, local: Items, isAlone: boolean) {
    this.#records = records;
    this.#served = new Remembered<KnownTable[]>(local, "tables", []);
    this.isAlone = isAlone;
    this.outbox = new Remembered<OldEntry[]>(local, "outbox", []);
  }

  /** For when another tab has changed what is remembered. */
  recall(): void {
    this.#served.recall();
    this.outbox.recall();
  }

  /** Last opened first. */
  get tables(): KnownTable[] {
    return this.isAlone ? this.#records.tables.value : this.#served.value;
  }

  /** Puts a server's table first among those that the phone knows. */
  remember(table: KnownTable): void {
    if (this.isAlone) return;
    const known = this.tables.find(({ id, access }) => id === table.id && access === table.access);
    const secret = known?.key === table.key ? known.secret : undefined;
    const others = this.tables.filter((other) => other !== known);
    this.#served.value = [{ was: known?.was, guests: known?.guests, secret, ...table }, ...others];
  }

  /** Gives the tables of which the phone then has nothing left. */
  forget(isIt: (table: KnownTable) => boolean): KnownTable[] {
    const kept = this.tables.filter((table) => !isIt(table));
    const gone = this.tables.filter(({ id }) => !kept.some((table) => table.id === id));
    for (const held of gone.flatMap(({ id }) => this.gamesAt(id))) this.#records.remove(held.id);
    if (!this.isAlone) {
      this.#served.value = kept;
      this.outbox.value = this.outbox.value.filter((entry) => !gone.some(({ id }) => id === entry.table));
    }
    return gone;
  }

  /** The key itself, unless this phone has replaced it. */
  keyNow(key: string): string {
    return this.tables.find(({ was }) => was?.includes(key))?.key ?? key;
  }

  /** With a server, those that it last told of. */
  guestsAt(table: string | undefined): string[] {
    return this.tables.find(({ id, guests }) => id === table && guests)?.guests ?? [];
  }

  /** So that a server's guests stay hidden while it is away. */
  noteGuests(table: string | undefined, guests: string[]): void {
    const differs = (it: KnownTable) => it.id === table && `${it.guests ?? ""}` !== `${guests}`;
    if (this.tables.some(differs)) this.#served.value = this.tables.map((it) => (differs(it) ? { ...it, guests } : it));
  }

  /** The server has yet to hear of the game. */
  isUnsent(held: Held): boolean {
    return !this.isAlone && !held.remote;
  }

  /** Oldest first. A game that is unsent is newer than any that the server has. */
  gamesAt(table: string | undefined): Held[] {
    return this.#records.games.value
      .filter((held) => held.table === table)
      .sort((one, other) => Number(this.isUnsent(one)) - Number(this.isUnsent(other)) || one.number - other.number);
  }

  /** By the phone's id or the server's. */
  find(id: string): Held | undefined {
    return this.#records.game(id) ?? this.#records.games.value.find((held) => held.remote === id);
  }

  /** The phone's own id for a game, if it holds it. */
  heldId(id: string): string {
    return this.find(id)?.id ?? id;
  }

  /** Format 1's entries that no game has taken over yet. */
  leftOver(table: string | undefined): OldEntry[] {
    return this.outbox.value.filter((it) => it.table === table && !this.find(it.game)?.taken?.includes(it.key));
  }

  /** Removes entries from the outbox. */
  dropOld(entries: OldEntry[]): void {
    this.outbox.value = this.outbox.value.filter(({ key }) => !entries.some((entry) => entry.key === key));
  }

  /** How many entries, starts and changes have yet to reach the server. */
  waitingAt(table: string | undefined): number {
    const inGame = (held: Held) => held.waiting.length + Number(this.isUnsent(held)) + Number(Boolean(held.edit));
    return this.gamesAt(table).reduce((sum, held) => sum + inGame(held), this.leftOver(table).length);
  }

  /** The storage fails, and there is something that no server has. */
  get isAtRisk(): boolean {
    return this.#records.isFailing.value && (this.isAlone || this.tables.some(({ id }) => this.waitingAt(id) > 0));
  }
}
