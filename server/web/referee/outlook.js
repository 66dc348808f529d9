// What the referee knows beyond the game as it stands: who has sat at it, and how long a new one would be.

import { findGame } from "../core/games.js";
import { now, today } from "../core/held.js";
import * as referee from "./bindings.js";
import { ask, follow } from "./core.js";
import { remembered, SKETCH } from "./play.js";

/** Everyone who has sat, in the order in which they first did. @param {Game} game @returns {string[] | undefined} */
export function roster(game) {
  const held = findGame(game.id);
  const names = () => held && follow(held) && ask(referee.names, held.id);
  return remembered("roster", [game, Boolean(held)], names).data;
}

/**
 * The game that `start` would begin, or the referee's refusal.
 * @param {NewGame} start @param {boolean} [kept] It was accepted once. @param {string} [slot] For a screen that asks two things.
 * @returns {{data?: Game, problem?: import("../core/refusal.js").Trouble}}
 */
export const sketch = (start, kept = false, slot = "sketch") =>
  remembered(slot, [JSON.stringify(start), today()], () => {
    ask(referee.start, { table: SKETCH, game: SKETCH, number: 1, created_at: now(), today: today(), start, kept });
    return ask(referee.game, SKETCH);
  });
