// What the referee knows beyond the game as it stands: who has sat at it, where they went next, and how long a new
// one would be.

import { findGame, gamesAt } from "../core/games.js";
import { localTime, now } from "../core/held.js";
import * as referee from "./bindings.js";
import { ask, follow } from "./core.js";
import { remembered, SKETCH } from "./play.js";

/** Everyone who has sat, in the order in which they first did. @param {Game} game @returns {string[] | undefined} */
export function roster(game) {
  const held = findGame(game.id);
  const names = () => held && follow(held) && ask(referee.names, held.id);
  return remembered("roster", [game, Boolean(held)], names).data;
}

/** Among the games that the phone holds: the id of the one that the same people have gone on to. @param {Game} game @param {number} after */
export function sequel(game, after) {
  const others = gamesAt(game.table).filter(({ id }) => id !== game.id);
  const listed = others.map(({ number, created_at, start }) => ({ number, created_at, ...start }));
  const { data } = remembered("sequel", [game, after, ...others], () =>
    ask(referee.sequel, { game, after, others: listed }),
  );
  return others[data ?? -1]?.id;
}

/**
 * The game that `start` would begin, or the referee's refusal.
 * @param {NewGame} start @param {boolean} [kept] It was accepted once. @param {string} [slot] For a screen that asks two things.
 * @returns {{data?: Game, problem?: import("../core/refusal.js").Trouble}}
 */
export const sketch = (start, kept = false, slot = "sketch") =>
  remembered(slot, [JSON.stringify(start), localTime()], () => {
    ask(referee.start, { table: SKETCH, game: SKETCH, number: 1, created_at: now(), now: localTime(), start, kept });
    return ask(referee.game, SKETCH);
  });

/** The form for house rules, and what its wishes mean. @param {Kind} kind @param {referee.Wishes} wishes */
export const houseRules = (kind, wishes) =>
  remembered("wishes", [kind, JSON.stringify(wishes)], () => ask(referee.rulesForm, { kind, wishes }));

/** @param {Game} game */
export const inForce = ({ kind, rules }) =>
  remembered("in force", [kind, rules], () => ask(referee.rulesInForce, { kind, rules })).data;
