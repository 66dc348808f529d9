// Stand-ins for IndexedDB, localStorage and sessionStorage.

import { setTimeout as pause } from "node:timers/promises";

const DELAYS_MS = [0, 0, 1, 3, 10];

const failure = () => new DOMException("Connection to Indexed Database server lost", "UnknownError");

/** A phone's records. Transactions take turns, and each happens wholly or not at all. */
export class MemoryDatabase {
  #records = new Map();
  #queue = Promise.resolve();
  #random;

  /** Every transaction fails. */
  isOff = false;

  constructor(random) {
    this.#random = random;
  }

  get records() {
    return structuredClone([...this.#records.values()]);
  }

  /** A tab's `Database`. After `hang()` its transactions never begin, and after `lose()` they fail until it is closed. */
  connect(closed) {
    let state = "open";
    const never = new Promise(() => {});
    const transact = async (rewrites, wanted) => {
      if (state === "hung") return never;
      if (state === "lost") throw failure();
      const [before, after] = [this.#random.pick(DELAYS_MS), this.#random.pick(DELAYS_MS)];
      const turn = this.#queue.then(() => pause(before)).then(() => closed.aborted || this.#commit(rewrites, wanted));
      this.#queue = turn.catch(() => {});
      // The tab may be closed between the commit and the word of it.
      return turn.finally(() => pause(after).then(() => closed.aborted && never));
    };
    const become = (next) => () => {
      state = next;
    };
    return { transact, close: become("open"), hang: become("hung"), lose: become("lost") };
  }

  #commit(rewrites, wanted) {
    if (this.isOff) throw failure();
    const next = new Map(this.#records);
    for (const [id, rewrite] of rewrites) {
      const record = rewrite(structuredClone(next.get(id)));
      if (record) next.set(id, structuredClone(record));
      else next.delete(id);
    }
    this.#records = next;
    const ids = wanted === "all" ? [...next.keys()].sort() : [...rewrites.keys(), ...wanted];
    return structuredClone(ids.flatMap((id) => next.get(id) ?? []));
  }
}

/** A `Storage` over a map. It calls `onChange` when a write has changed something. */
export function textStorage(items, onChange = () => {}) {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (name) => items.get(name) ?? null,
    setItem(name, text) {
      if (items.get(name) === text) return;
      items.set(name, text);
      onChange();
    },
    removeItem: (name) => items.delete(name) && onChange(),
  };
}
