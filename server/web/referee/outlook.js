// What the referee knows beyond the game as it stands: who has sat at it, and how long a new one would be.

import { findGame } from "../core/games.js";
import { ask, follow } from "./core.js";
import { remembered } from "./play.js";

const SKETCH = "2".repeat(20);

/** Everyone who has sat, in the order in which they first did. @param {Game} game @returns {string[] | undefined} */
export function roster(game) {
  const held = findGame(game.id);
  const names = () => held && follow(held) && ask("show", { game: held.id, view: "names" });
  return remembered("roster", [game, Boolean(held)], names).data;
}

/** The game that `start` would begin, or the referee's refusal. @param {NewGame} start @returns {{data?: Game, problem?: {detail: string}}} */
export const sketch = (start) =>
  remembered("sketch", [JSON.stringify(start)], () => {
    ask("start", { table: SKETCH, game: SKETCH, number: 1, created_at: new Date(0).toISOString(), start });
    return ask("show", { game: SKETCH, view: "game" });
  });
