// Changes a game's date or note, or whether it counts. With a server, the change waits as an entry does.

import { ALONE } from "../core/state.js";
import { change, heldGame } from "../core/storage.js";
import { sketch } from "./outlook.js";
import { weightOf } from "./play.js";

/** @typedef {import("../core/held.js").Held} Held */

/** The game's start with these, or the referee's refusal. @param {Game} game @param {import("../parts/details.js").Details} typed */
export function withDetails({ id }, typed) {
  const { start } = /** @type {Held} */ (heldGame(id));
  return sketch({ ...start, ...typed, played_on: typed.played_on.trim() || undefined }, true);
}

/** Only what differs is sent, so that another phone's change to the rest stands. @param {Game} game @param {Game} after */
export function changeDetails(game, after) {
  /** @type {GameChange} */
  const edit = {};
  if (after.played_on !== game.played_on) edit.played_on = after.played_on;
  if (after.note !== game.note) edit.note = after.note ?? "";
  if (after.counts !== game.counts) edit.counts = after.counts;
  if (!Object.keys(edit).length) return;
  if (!ALONE) return void change(game.id, (held) => ({ ...held, edit: { ...held.edit, ...edit } }));
  const held = /** @type {Held} */ (heldGame(game.id));
  const growth = weightOf(held, { ...held.start, ...edit }) - weightOf(held, held.start);
  change(game.id, (held) => ({ ...held, start: { ...held.start, ...edit }, weight: (held.weight ?? 0) + growth }));
}
