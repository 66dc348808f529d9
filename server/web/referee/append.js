// Adds entries to a game. IndexedDB takes a moment, and a tab that is closed in that moment must not lose the tap. So
// each entry is also in localStorage, which is written at once, until IndexedDB has it.

import { confirm, inLine } from "../core/held.js";
import { ALONE } from "../core/state.js";
import { change } from "../core/storage.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {{game: string, entry: import("../core/held.js").Waiting, weight: number}} Addition */

const PREFIX = "kortbord.entry.";
/** A browser that crashes may bring back what was removed from localStorage in its last seconds. */
const KEYS_KEPT = 50;

/** Changes what waits in a game. With no server to wait for, it is confirmed at once. @param {string} id @param {(held: Held) => Held} apply */
export const changeWaiting = (id, apply) =>
  change(id, (before) => {
    const held = apply(before);
    return ALONE ? confirm(held, inLine(held)) : held;
  });

/** @template T @param {() => T} use */
function ifStorageIsOn(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Addition} addition */
export async function append(addition) {
  const { game, entry, weight } = addition;
  ifStorageIsOn(() => localStorage.setItem(PREFIX + entry.key, JSON.stringify(addition)));
  await changeWaiting(game, (held) => {
    const { latest = [] } = held;
    if (latest.includes(entry.key)) return held;
    return { ...held, weight, waiting: [...held.waiting, entry], latest: [...latest, entry.key].slice(-KEYS_KEPT) };
  });
  ifStorageIsOn(() => localStorage.removeItem(PREFIX + entry.key));
}

/** Adds what a closed tab left half stored. */
export function recover() {
  const names = ifStorageIsOn(() => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) ?? [];
  /** @type {Addition[]} */
  const left = names.flatMap((name) => ifStorageIsOn(() => JSON.parse(localStorage[name])) ?? []);
  for (const addition of left.sort((one, other) => one.entry.after - other.entry.after)) append(addition);
}
