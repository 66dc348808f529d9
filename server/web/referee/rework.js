// Looks back into the open deal, and puts one of its entries right by undoing to it and entering the rest again.

import { eventsOf, lineOf } from "../core/held.js";
import { Refusal } from "../core/refusal.js";
import { heldGame } from "../core/storage.js";
import { follow } from "./core.js";
import { eventAfter } from "./joins.js";
import { record } from "./play.js";

/** @typedef {import("../core/held.js").Held} Held */

const REHEARSAL = "1".repeat(20);

/** The requests that still count, from the one that opened the latest deal. @param {Held} held */
function sinceDealing(held) {
  const line = lineOf(held);
  /** @type {GameEvent[][]} */
  const standing = [];
  for (let at = line.length - 1, undone = 0; at >= 0; at--) {
    const events = eventsOf(line[at]);
    const { type } = events[0];
    // An undo passes over a join, and a redo cancels an undo before it.
    if (type === "join") continue;
    if (type === "undo") undone++;
    else if (type === "redo" || undone) undone--;
    else {
      standing.unshift(events.map((event) => eventAfter(line.slice(at), event)));
      if (events.some(({ type }) => type === "deal")) break;
    }
  }
  return standing;
}

/** The events of the latest deal, oldest first. @param {Game} game */
export function eventsOfDeal({ id }) {
  const held = heldGame(id);
  const events = held ? sinceDealing(held).flat() : [];
  return events.slice(events.map(({ type }) => type).lastIndexOf("deal"));
}

/**
 * Puts `instead` in the place of the open deal's last event that `is`, or throws the referee's refusal and changes nothing.
 * @param {Game} game @param {(event: GameEvent) => boolean} is @param {GameEvent[]} instead
 */
export function rework(game, is, instead) {
  const held = /** @type {Held} */ (heldGame(game.id));
  const standing = sinceDealing(held);
  const undone = standing.slice(standing.map((events) => events.some(is)).lastIndexOf(true));
  const events = undone.flat();
  const at = events.map(is).lastIndexOf(true);
  if (at < 0) return;
  const gone = events[at];
  const isMoot = (/** @type {GameEvent} */ event) =>
    event.type === "reassign" && "card" in gone && event.card === gone.card;
  const undos = undone.map(() => /** @type {GameEvent} */ ({ type: "undo" }));
  const steps = [
    ...undos,
    ...events.slice(0, at),
    ...instead,
    ...events.slice(at + 1).filter((event) => !isMoot(event)),
  ];
  const requests = steps.map((event) => JSON.stringify({ at: held.created_at, events: [event] }));
  const { problem } = follow(held, [...lineOf(held), ...requests], REHEARSAL);
  if (problem) throw new Refusal(problem);
  for (const event of steps) record(game, event);
}
