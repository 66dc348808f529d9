// Where the records are stored: IndexedDB, behind an interface that a test can fill.

import { type IDBPDatabase, openDB } from "idb";
import { type Clock, pause } from "../base/clock.ts";
import type { StoredRecord } from "./formats.ts";

/** Safari has been known never to answer. */
const PATIENCE_MS = 3000;

/** Gives what to store in a record's place. Undefined: there is none. */
export type Rewrite<T = StoredRecord> = (stored: T | undefined) => T | undefined;

export interface Database<T = StoredRecord> {
  /** In one transaction, rewrites some records and reads others. Gives them all, as they then are. */
  transact(rewrites: Map<string, Rewrite<T>>, wanted: string[] | "all"): Promise<T[]>;
  /** Lets go of a connection that has failed. The next transaction opens a new one. */
  close(): void;
  /** It calls this if the browser clears its storage under an open page. */
  onCleared?: () => void;
}

export class IndexedDb<T = StoredRecord> implements Database<T> {
  onCleared?: () => void;
  #clock: Clock;
  #name: string;
  #connection?: Promise<IDBPDatabase>;

  constructor(clock: Clock, name = "kortbord") {
    this.#clock = clock;
    this.#name = name;
  }

  #open(): Promise<IDBPDatabase> {
    const opening = openDB(this.#name, 1, {
      upgrade: (database) => database.createObjectStore("records", { keyPath: "id" }),
      blocking: () => this.close(),
      terminated: () => {
        this.#connection = undefined;
        this.onCleared?.();
      },
    });
    return Promise.race([opening, pause(this.#clock, PATIENCE_MS).then(() => Promise.reject())]);
  }

  async transact(rewrites: Map<string, Rewrite<T>>, wanted: string[] | "all"): Promise<T[]> {
    this.#connection ??= this.#open();
    const mode = rewrites.size ? "readwrite" : "readonly";
    const transaction = (await this.#connection).transaction("records", mode, { durability: "strict" });
    const { store } = transaction;
    const work = async () => {
      const written = await Promise.all(
        [...rewrites].map(async ([id, rewrite]) => {
          const record = rewrite(await store.get(id));
          await (record ? store.put?.(record) : store.delete?.(id));
          return record;
        }),
      );
      if (wanted === "all") return store.getAll();
      const read = await Promise.all(wanted.map((id) => store.get(id)));
      return [...written, ...read].filter((record) => record !== undefined);
    };
    // A write that throws would otherwise leave the others to be committed.
    const abort = (error: unknown) => {
      transaction.abort();
      throw error;
    };
    return (await Promise.all([work().catch(abort), transaction.done]))[0];
  }

  close(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = undefined;
  }
}
