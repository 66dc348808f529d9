// Which of a table's games is this phone's. It is kept for the tab, and for the phone if it plays.

import { state } from "./state.js";

/**
 * This shape is stored.
 * @typedef {object} Own
 * @property {string} game The server's id, or else the phone's.
 * @property {number | null} after Only a game with a higher number can be its Same again. Null until that is known.
 * @property {boolean} [guessed] Several games were on, and nobody has said which.
 */

/** @type {Map<string, Own | undefined>} */
const known = new Map();
/** What the address said, until the table is known. Empty: no game. @type {string | undefined} */
let linked;

/** @param {import("./state.js").KnownTable} table */
const itemOf = ({ id, access }) => `kortbord.game.${id}.${access}`;

/** A watcher that is opened anew shows whatever is on. @param {import("./state.js").KnownTable} table */
const storesOf = ({ access }) => (access === "play" ? [sessionStorage, localStorage] : [sessionStorage]);

/** @param {Own | undefined} own */
export function sitAt(own, table = state.table) {
  if (!table) return;
  const item = itemOf(table);
  known.set(item, own);
  try {
    for (const store of storesOf(table)) own ? store.setItem(item, JSON.stringify(own)) : store.removeItem(item);
  } catch {
    // It then lasts until the page is reloaded, which asks again if several games are on.
  }
}

/** @param {string} game */
export function followLink(game) {
  linked = game;
}

export function ownGame() {
  const { table } = state;
  if (!table) return undefined;
  const item = itemOf(table);
  if (linked) sitAt({ game: linked, after: null });
  else if (linked === "" && table.access === "watch") sitAt(undefined);
  linked = undefined;
  if (!known.has(item)) {
    try {
      const kept = storesOf(table).map((store) => JSON.parse(store.getItem(item) ?? "null"));
      sitAt(kept.find((own) => typeof own?.game === "string"));
    } catch {
      known.set(item, undefined);
    }
  }
  return known.get(item);
}
