// Games and tables, shared by all tabs.
//
// A change is a function from a record to the next. It shows at once, and is then applied again, in a transaction, to
// whatever is stored by then. So two tabs never write over each other, with no lock, which plain http lacks.

import { batch, computed, signal } from "@preact/signals-core";
import { type Clock, Timer } from "../base/clock.ts";
import type { Database, Rewrite } from "./database.ts";
import type { Held, OwnTable, StoredRecord } from "./formats.ts";
import type { Spares } from "./spares.ts";

const RETRY_MS = 3000;

interface Change {
  id: string;
  apply: Rewrite;
}

interface Needs {
  database: Database;
  spares: Spares;
  clock: Clock;
  /** Has the other tabs `reread` these records. */
  tellTabs(ids: string[]): void;
}

function put(records: Map<string, StoredRecord>, id: string, record: StoredRecord | undefined): void {
  if (record) records.set(id, record);
  else records.delete(id);
}

const changed = (id: string, changes: Change[], record: StoredRecord | undefined) =>
  changes.reduce((it, change) => (change.id === id ? change.apply(it) : it), record);

export class Records {
  #needs: Needs;
  /** What is stored, as last read. */
  #stored = new Map<string, StoredRecord>();
  /** The same, with the changes that are on their way. */
  #shown = signal<ReadonlyMap<string, StoredRecord>>(new Map());
  #pending: Change[] = [];
  /** What other tabs have changed. */
  #unread: string[] | "all" = "all";
  #working?: Promise<void>;
  #retry: Timer;

  /** The browser's storage is full or off. */
  readonly isFailing = signal(false);

  readonly games = computed(() => [...this.#shown.value.values()].filter((record) => "log" in record));

  /** On a phone alone. Last opened first. */
  readonly tables = computed(() =>
    [...this.#shown.value.values()].filter((record) => "opened" in record).sort((a, b) => b.opened - a.opened),
  );

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#retry = new Timer(needs.clock);
    // The page still has it all.
    needs.database.onCleared = () =>
      batch(() => {
        for (const id of this.#shown.value.keys()) this.write(id, (record) => record);
      });
  }

  get isSaved(): boolean {
    return !this.#pending.length;
  }

  /** By the phone's own id. */
  game(id: string): Held | undefined {
    return this.#shown.value.get(id) as Held | undefined;
  }

  /** A game as it would be found if the tab were closed now. */
  storedGame(id: string): Held | undefined {
    return this.#stored.get(id) as Held | undefined;
  }

  /** Resolves as `flush` does. */
  write<T extends StoredRecord>(id: string, apply: (record: T | undefined) => T | undefined): Promise<void> {
    const version = Math.random();
    // The record that a change gives is named by the change and by what it was applied to.
    const versioned: Rewrite = (record) => {
      const next = apply(record as T | undefined);
      return next && { ...next, version: ((record?.version ?? 0) * 31 + version) % 1 };
    };
    const shown = new Map(this.#shown.peek());
    put(shown, id, versioned(shown.get(id)));
    this.#pending.push({ id, apply: versioned });
    this.#shown.value = shown;
    return this.flush();
  }

  /** Changes a game, unless it is gone. */
  change(id: string, apply: (held: Held) => Held | undefined): Promise<void> {
    return this.write<Held>(id, (held) => held && apply(held));
  }

  /** Changes a table on a phone alone, unless it is gone. */
  changeTable(id: string, changes: Partial<OwnTable>): void {
    this.write<OwnTable>(id, (table) => table && { ...table, ...changes });
  }

  /** Removes a game, unless something waits in it. */
  letGo(id: string): void {
    this.change(id, (held) => (held.waiting.length ? held : undefined));
  }

  remove(id: string): void {
    this.write(id, () => undefined);
  }

  /** Reads all that is stored, with the games and tables that a tab made and could not store. */
  async readAll(): Promise<void> {
    const { spares } = this.#needs;
    await this.reread();
    for (const spare of spares.left("record")) {
      spares.keep("record", spare.id, spare);
      this.write(spare.id, (record) => record ?? spare);
    }
  }

  /** With no ids, everything. */
  reread(ids?: string[]): Promise<void> {
    this.#unread = ids && this.#unread !== "all" ? [...new Set([...this.#unread, ...ids])] : "all";
    return this.flush();
  }

  /** Resolves when all is stored, or has failed. Changes that are made in one go are stored as one. */
  flush(): Promise<void> {
    this.#working ??= (this.isSaved ? Promise.resolve() : this.#needs.clock.idle()).then(() => this.#work());
    return this.#working;
  }

  async #work(): Promise<void> {
    this.#retry.clear();
    let hasFailed = false;
    try {
      // iOS takes the database away from a page in the background, and gives it back when it is opened anew.
      while (!this.isSaved || this.#unread.length) await this.#transact().catch(() => this.#transactAnew());
      this.#needs.spares.drop();
    } catch {
      // The changes stay on show and are tried again, while the page says that they are not saved.
      hasFailed = true;
      this.#retry.set(RETRY_MS, () => this.flush());
    }
    this.#working = undefined;
    this.isFailing.value = hasFailed;
  }

  #transactAnew(): Promise<void> {
    for (const { id } of this.#pending) {
      const record = this.#shown.value.get(id);
      if (record && !this.#stored.has(id)) this.#needs.spares.keep("record", id, record);
    }
    this.#needs.database.close();
    return this.#transact();
  }

  async #transact(): Promise<void> {
    const [changes, wanted] = [[...this.#pending], this.#unread];
    const rewrites = new Map<string, Rewrite>(
      changes.map(({ id }) => [id, (stored) => changed(id, changes, stored ?? this.#stored.get(id))]),
    );
    this.#unread = [];
    const records = await this.#needs.database.transact(rewrites, wanted).catch((error) => {
      this.#unread = "all";
      throw error;
    });
    this.#pending.splice(0, changes.length);

    const asked = [...rewrites.keys(), ...(wanted === "all" ? this.#stored.keys() : wanted)];
    const found = new Map<string, StoredRecord | undefined>(asked.map((id) => [id, undefined]));
    for (const record of records) found.set(record.id, record);
    this.#takeIn(found);
    if (rewrites.size) this.#needs.tellTabs([...rewrites.keys()]);
  }

  #takeIn(found: Map<string, StoredRecord | undefined>): void {
    let shown: Map<string, StoredRecord> | undefined;
    for (const [id, record] of found) {
      put(this.#stored, id, record);
      const next = changed(id, this.#pending, record);
      // Mostly no other tab has come between, and then nothing needs working out or drawing again.
      if (next?.version === this.#shown.value.get(id)?.version) continue;
      shown ??= new Map(this.#shown.value);
      put(shown, id, next);
    }
    if (shown) this.#shown.value = shown;
  }
}
