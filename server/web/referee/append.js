// Adds entries to a game, each with a spare copy until it is stored.

import { confirm, inLine } from "../core/held.js";
import { keepSpare, spares } from "../core/spares.js";
import { ALONE } from "../core/state.js";
import { change } from "../core/storage.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {{game: string, entry: import("../core/held.js").Waiting, weight: number}} Addition */

/** A browser that crashes may bring back what was removed from localStorage in its last seconds. */
const KEYS_KEPT = 50;

/** Changes what waits in a game. With no server to wait for, it is confirmed at once. @param {string} id @param {(held: Held) => Held} apply */
export const changeWaiting = (id, apply) =>
  change(id, (before) => {
    const held = apply(before);
    return ALONE ? confirm(held, inLine(held)) : held;
  });

/** @param {Addition} addition */
export function append(addition) {
  const { game, entry, weight } = addition;
  keepSpare("entry", entry.key, addition);
  changeWaiting(game, (held) => {
    const { latest = [] } = held;
    if (latest.includes(entry.key)) return held;
    return { ...held, weight, waiting: [...held.waiting, entry], latest: [...latest, entry.key].slice(-KEYS_KEPT) };
  });
}

/** Adds what a closed tab left half stored. */
export function recover() {
  /** @type {Addition[]} */
  const left = spares("entry");
  for (const addition of left.sort((one, other) => one.entry.after - other.entry.after)) append(addition);
}
