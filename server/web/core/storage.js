// Games and tables in IndexedDB, shared by all tabs.
//
// A change is a function from a record to the next. It shows at once, and is then applied again, in a transaction, to
// whatever is stored by then. So two tabs never write over each other, with no lock, which plain http lacks.

import { painted } from "./dom.js";
import { dropSpares, keepSpare, spares } from "./spares.js";
import { state, update } from "./state.js";

/** @typedef {import("./held.js").Held} Held */
/** @typedef {import("./state.js").KnownTable & {opened: number, started: number, version?: number}} OwnTable `started` counts games. */
/** @typedef {{id: string, apply: (record: any) => any}} Change */

const STORE = "records";
const RETRY_MS = 3000;

/** What is stored, as last read. @type {Map<string, Held | OwnTable>} */
const stored = new Map();
/** The same, with the changes that are on their way. @type {Map<string, Held | OwnTable>} */
const records = new Map();
/** @type {Change[]} */
const pending = [];
/** What other tabs have changed. @type {Set<string> | "all"} */
let unread = "all";
/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<void> | undefined} */
let working;
let retry = 0;

const tabs = window.BroadcastChannel && new BroadcastChannel("kortbord");
tabs?.addEventListener("message", ({ data }) => reread(data));

export const allGames = () => /** @type {Held[]} */ ([...records.values()].filter((record) => "log" in record));

export const ownTables = () =>
  /** @type {OwnTable[]} */ ([...records.values()].filter((record) => "opened" in record)).sort(
    (one, other) => other.opened - one.opened,
  );

/** @param {string} id */
export const heldGame = (id) => /** @type {Held | undefined} */ (records.get(id));

/** A game as it would be found if the tab were closed now. @param {string} id */
export const storedGame = (id) => /** @type {Held | undefined} */ (stored.get(id));

export const isSaved = () => !pending.length;

/** @template {Held | OwnTable} T @param {string} id @param {(record: T | undefined) => T | undefined} apply */
export function write(id, apply) {
  const version = Math.random();
  // The record that a change gives is named by the change and by what it was applied to.
  const versioned = (/** @type {T | undefined} */ record) => {
    const next = apply(record);
    return next && { ...next, version: ((record?.version ?? 0) * 31 + version) % 1 };
  };
  put(records, id, versioned(/** @type {T} */ (records.get(id))));
  pending.push({ id, apply: versioned });
  update();
  return flush();
}

/** Changes a game, unless it is gone. @param {string} id @param {(held: Held) => Held | undefined} apply */
export const change = (id, apply) => write(id, (/** @type {Held | undefined} */ held) => held && apply(held));

/** Changes a table on a phone alone, unless it is gone. @param {string} id @param {Partial<OwnTable>} changes */
export const changeTable = (id, changes) =>
  write(id, (/** @type {OwnTable | undefined} */ table) => table && { ...table, ...changes });

/** Removes a game, unless something waits in it. @param {string} id */
export const letGo = (id) => change(id, (held) => (held.waiting.length ? held : undefined));

/** @param {string} id */
export const remove = (id) => write(id, () => undefined);

/** @param {string[]} [ids] Left out: everything. */
export function reread(ids) {
  unread = ids && unread !== "all" ? new Set([...unread, ...ids]) : "all";
  return flush();
}

/** @param {typeof records} map @param {string} id @param {Held | OwnTable | undefined} record */
const put = (map, id, record) => (record ? map.set(id, record) : map.delete(id));

/** @param {string} id @param {Change[]} changes @param {Held | OwnTable | undefined} record */
const changed = (id, changes, record) =>
  changes.reduce((it, change) => (change.id === id ? change.apply(it) : it), record);

/** Resolves when all is stored, or has failed. Changes that are made in one go are stored as one. */
export function flush() {
  working ??= (pending.length ? painted() : Promise.resolve()).then(async () => {
    clearTimeout(retry);
    const before = state.unsaved;
    try {
      // iOS takes the database away from a page in the background, and gives it back when it is opened anew.
      while (pending.length || unread === "all" || unread.size) await transact().catch(transactAnew);
      dropSpares();
      state.unsaved = false;
    } catch {
      // The changes stay on show and are tried again, while the page says that they are not saved.
      state.unsaved = true;
      retry = setTimeout(flush, RETRY_MS);
    }
    working = undefined;
    if (state.unsaved !== before) update();
  });
  return working;
}

function transactAnew() {
  for (const { id } of pending) if (records.has(id) && !stored.has(id)) keepSpare("record", id, records.get(id));
  database?.then((opened) => opened.close()).catch(() => {});
  database = undefined;
  return transact();
}

/** Reads all that is stored, with the games and tables that a tab made and could not store. */
export async function readAll() {
  await reread();
  for (const spare of spares("record")) {
    keepSpare("record", spare.id, spare);
    write(spare.id, (record) => record ?? spare);
  }
}

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    // Safari has been known never to answer.
    setTimeout(reject, RETRY_MS);
    const request = indexedDB.open("kortbord", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onerror = reject;
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      // The browser has cleared its storage under an open page, which still has it all.
      request.result.onclose = () => {
        database = undefined;
        for (const id of records.keys()) write(id, (record) => record);
      };
      resolve(request.result);
    };
  });

async function transact() {
  database ??= open();
  const opened = await database;
  const [changes, wanted] = [[...pending], unread];
  const written = new Set(changes.map(({ id }) => id));
  const transaction = opened.transaction(STORE, written.size ? "readwrite" : "readonly", { durability: "strict" });
  const store = transaction.objectStore(STORE);
  /** @type {Map<string, Held | OwnTable | undefined>} */
  const found = new Map(wanted === "all" ? [...stored.keys()].map((id) => [id, undefined]) : []);
  if (wanted === "all") {
    const all = store.getAll();
    all.onsuccess = () => {
      for (const record of all.result) found.set(record.id, record);
    };
  }
  for (const id of new Set([...written, ...(wanted === "all" ? [] : wanted)])) {
    const request = store.get(id);
    request.onsuccess = () => {
      const record = written.has(id) ? changed(id, changes, request.result ?? stored.get(id)) : request.result;
      found.set(id, record);
      try {
        if (written.has(id)) record ? store.put(record) : store.delete(id);
      } catch {
        transaction.abort();
      }
    };
  }
  unread = new Set();
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort })).catch((error) => {
    unread = "all";
    throw error;
  });
  pending.splice(0, changes.length);
  for (const [id, record] of found) {
    put(stored, id, record);
    const next = changed(id, pending, record);
    // Mostly no other tab has come between, and then nothing needs working out or drawing again.
    if (next?.version === records.get(id)?.version) continue;
    put(records, id, next);
    update();
  }
  if (written.size) tabs?.postMessage([...written]);
}
