// Which of a table's games is this phone's. It is kept for the tab, and for the phone if it plays.

import { signal } from "@preact/signals-core";
import type { KnownTable, Own } from "../storage/formats.ts";
import type { Items } from "../storage/items.ts";
import type { OpenTable } from "./open-table.ts";

const itemOf = ({ id, access, game }: KnownTable) => `game.${game ?? id}.${access}`;

export class OwnGame {
  #open: OpenTable;
  #session: Items;
  #local: Items;
  #known = signal<ReadonlyMap<string, Own | undefined>>(new Map());
  /** What the address said, until the table is known. Empty: no game. */
  #linked?: string;

  constructor(open: OpenTable, session: Items, local: Items) {
    this.#open = open;
    this.#session = session;
    this.#local = local;
  }

  /** A watcher that is opened anew shows whatever is on. */
  #storesOf({ access }: KnownTable): Items[] {
    return access === "play" ? [this.#session, this.#local] : [this.#session];
  }

  get value(): Own | undefined {
    const table = this.#open.table.value;
    return table && this.#known.value.get(itemOf(table));
  }

  sitAt(own: Own | undefined, table = this.#open.table.peek()): void {
    if (!table) return;
    for (const store of this.#storesOf(table)) store.set(itemOf(table), own);
    this.#known.value = new Map(this.#known.peek()).set(itemOf(table), own);
  }

  /** Makes a game the phone's own by choice. With none, a watcher sees whatever is on. */
  choose(game: string | undefined): void {
    this.sitAt(game ? { game, after: this.#open.lists.value.newest?.number ?? 0 } : undefined);
  }

  /** Takes the game that a link names. Empty: it names none. */
  followLink(game: string): void {
    this.#linked = game;
    this.arrive();
  }

  /** For when the open table has become known, before anything is worked out from it. */
  arrive(): void {
    const table = this.#open.table.value;
    if (!table) return;
    if (this.#linked) this.sitAt({ game: this.#linked, after: null });
    else if (this.#linked === "" && table.access === "watch") this.sitAt(undefined);
    else if (!this.#known.value.has(itemOf(table))) {
      const kept = this.#storesOf(table).map((store) => store.get<Own>(itemOf(table)));
      this.sitAt(kept.find((own) => typeof own?.game === "string"));
    }
    this.#linked = undefined;
  }
}
