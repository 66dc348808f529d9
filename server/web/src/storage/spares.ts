// IndexedDB takes a moment, and may fail. Until it has something, a spare copy lies in localStorage, which is written
// at once. So neither a closed tab nor a lost database loses it.

import type { Addition, StoredRecord } from "./formats.ts";
import type { Items } from "./items.ts";

interface Kinds {
  entry: Addition;
  record: StoredRecord;
}

export class Spares {
  #items: Items;
  /** Those that this tab answers for. */
  #kept = new Set<string>();

  constructor(items: Items) {
    this.#items = items;
  }

  /** The first copy stands, since later entries have spares of their own. */
  keep<K extends keyof Kinds>(kind: K, id: string, value: Kinds[K]): void {
    const name = `${kind}.${id}`;
    if (!this.#kept.has(name)) this.#items.set(name, value);
    this.#kept.add(name);
  }

  /** For when the database has all that this tab has changed. */
  drop(): void {
    for (const name of this.#kept) this.#items.set(name, undefined);
    this.#kept.clear();
  }

  /** What any tab has left. */
  left<K extends keyof Kinds>(kind: K): Kinds[K][] {
    return this.#items.all(`${kind}.`);
  }
}
