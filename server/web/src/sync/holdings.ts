// What the phone has of each table: its keys, its games, and what waits.

import { computed } from "@preact/signals-core";
import type { Held, KnownTable, OldEntry } from "../storage/formats.ts";
import { type Items, Remembered } from "../storage/items.ts";
import type { Records } from "../storage/records.ts";

const FORMER_KEYS = 20;

/** Whether two keys open the same. */
const isLike = (one: KnownTable, other: KnownTable) =>
  one.id === other.id && one.access === other.access && one.game === other.game;

export class Holdings {
  #records: Records;
  #served: Remembered<KnownTable[]>;
  #tables = computed(() => this.known.filter(({ goes_at }) => !goes_at));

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

  /** Every key that the phone has, those of tables in the bin too. */
  get known(): KnownTable[] {
    return this.isAlone ? this.#records.tables.value : this.#served.value;
  }

  /** Last opened first. */
  get tables(): KnownTable[] {
    return this.#tables.value;
  }

  /** Those that this phone has deleted, each with the key that brings it back. */
  get binnedTables(): KnownTable[] {
    return this.known.filter(({ goes_at, access, game }) => goes_at && access === "play" && !game);
  }

  /** Puts a server's table first among those that the phone knows. `former` keys then lead to it. */
  remember(table: KnownTable, former: string[] = []): void {
    if (this.isAlone) return;
    const isIt = (other: KnownTable) => other.key === table.key || isLike(other, table);
    const known = this.known.find(isIt);
    const secret = known?.key === table.key ? known.secret : undefined;
    const was = former.length ? [...new Set([...former, ...(known?.was ?? [])])].slice(0, FORMER_KEYS) : known?.was;
    const others = this.known.filter((other) => !isIt(other) && !former.includes(other.key));
    this.#served.value = [{ guests: known?.guests, secret, ...table, was }, ...others];
  }

  /** Remembers a key that the server has just taken. A table's key takes the place of its games' keys. */
  confirm(table: KnownTable): void {
    const narrower = this.known.filter((it) => it.game && isLike({ ...it, game: undefined }, table));
    this.remember(
      table,
      narrower.map(({ key }) => key),
    );
    this.setBinned(table.id, undefined);
  }

  /** Puts a table in the bin until `goes_at`, or takes it out. */
  setBinned(id: string, goes_at: string | undefined): void {
    if (this.isAlone) this.#records.changeTable(id, { goes_at });
    else this.#served.value = this.known.map((table) => (table.id === id ? { ...table, goes_at } : table));
  }

  /** Lets go of some keys, and of the games that no other key opens. Gives those keys. */
  forget(isIt: (table: KnownTable) => boolean, among = this.tables): KnownTable[] {
    const gone = among.filter(isIt);
    const kept = this.known.filter((table) => !gone.includes(table));
    const games = gone.flatMap(({ id }) => this.allAt(id));
    const lost = games.filter((held) => !kept.some((table) => this.opens(table, held)));
    for (const { id } of [...lost, ...(this.isAlone ? gone : [])]) this.#records.remove(id);
    if (!this.isAlone) {
      const isLost = (id: string) => gone.some((it) => it.id === id) && !kept.some((it) => it.id === id);
      this.#served.value = kept;
      this.outbox.value = this.outbox.value.filter(({ table }) => !isLost(table));
    }
    return gone;
  }

  /** Whether a key opens a game, as far as the phone knows. */
  opens(table: KnownTable, held: Held): boolean {
    const { id, game } = table;
    if (held.table !== id) return false;
    if (!game || held.remote === game || held.again_from === game || held.within?.includes(game)) return true;
    const earlier = held.again_from && this.findAny(held.again_from);
    return Boolean(earlier && earlier !== held && this.opens(table, earlier));
  }

  /** The key itself, unless it leads to another. */
  keyNow(key: string): string {
    return this.known.find(({ was }) => was?.includes(key))?.key ?? key;
  }

  /** With a server, those that it last told of. */
  guestsAt(table: string | undefined): string[] {
    return this.tables.find(({ id, guests }) => id === table && guests)?.guests ?? [];
  }

  /** So that a server's guests stay hidden while it is away. */
  noteGuests(table: string | undefined, guests: string[]): void {
    const differs = (it: KnownTable) => it.id === table && `${it.guests ?? ""}` !== `${guests}`;
    if (this.tables.some(differs)) this.#served.value = this.known.map((it) => (differs(it) ? { ...it, guests } : it));
  }

  /** The server has yet to hear of the game. */
  isUnsent(held: Held): boolean {
    return !this.isAlone && !held.remote;
  }

  /** With those in the bin. Oldest first. A game that is unsent is newer than any that the server has. */
  allAt(table: string | undefined): Held[] {
    return this.#records.games.value
      .filter((held) => held.table === table)
      .sort((one, other) => Number(this.isUnsent(one)) - Number(this.isUnsent(other)) || one.number - other.number);
  }

  gamesAt(table: string | undefined): Held[] {
    return this.allAt(table).filter(({ deleted_at }) => !deleted_at);
  }

  /** Those that a key opens. */
  gamesWith(table: KnownTable | undefined): Held[] {
    return table ? this.gamesAt(table.id).filter((held) => this.opens(table, held)) : [];
  }

  /** By the phone's id or the server's, in the bin too. */
  findAny(id: string): Held | undefined {
    return this.#records.game(id) ?? this.#records.games.value.find((held) => held.remote === id);
  }

  find(id: string): Held | undefined {
    const held = this.findAny(id);
    return held?.deleted_at ? undefined : held;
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
