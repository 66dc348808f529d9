// Players: their colours, seats and standings.

import { h } from "../core/dom.js";
import { described } from "../core/kinds.js";
import { state } from "../core/state.js";
import { figure, signed, t } from "../core/words.js";
import { button, icon } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** A player may be called "constructor". @param {Record<string, number> | null | undefined} numbers @param {string} player */
export const numberOf = (numbers, player) => (numbers && Object.hasOwn(numbers, player) ? numbers[player] : undefined);

/** The class that gives a player their seat's colour. One who has left is grey. @param {string} player */
export const colourOf = (player, seats = state.game?.players ?? []) => `seat${seats.indexOf(player)}`;

/** @param {string} player @param {string[]} [seats] */
export const badge = (player, seats) =>
  h("span.badge", {
    class: colourOf(player, seats),
    "aria-hidden": true,
    "data-initial": [...player][0].toUpperCase(),
  });

/** @param {string} player */
export const named = (player) => h("span.name", player);

/** @param {number | undefined} change */
export const gain = (change) => h("span.gain", { class: (change ?? 0) < 0 && "loss" }, change ? signed(change) : "");

/**
 * A button for each player, in seat order.
 * @param {string[]} players @param {(player: string) => void} pick
 * @param {{look?: string, chosen?: string, next?: string | null, note?: (player: string) => Child}} [options]
 */
export function seats(players, pick, { look = "", chosen, next, note } = {}) {
  const seat = (/** @type {string} */ player) =>
    button(".seat", [badge(player), named(player), note?.(player)], () => pick(player), {
      class: [colourOf(player), player === next && "next"],
      "aria-pressed": chosen === undefined ? undefined : player === chosen,
    });
  return h(`div.seats${look}`, players.map(seat));
}

/** The hand sizes, for `seats`. @param {Game} game */
export const handOf = (game) => (/** @type {string} */ player) => {
  const n = numberOf(game.hands, player);
  return h("small", n === undefined ? "\u00a0" : t("cards", { n }));
};

/** @param {Game} game @param {string} player */
export const scoreOf = (game, player) => game.standings.find((standing) => standing.player === player)?.score ?? 0;

/** Everyone's score in seat order, so that nobody's moves about. @param {Game} game */
export function balances(game) {
  const balance = (/** @type {string} */ player) =>
    h("li", { class: colourOf(player) }, named(player), h("b", figure(scoreOf(game, player))));
  return h("ul.balances", { "aria-label": described(game.kind).score_label }, game.players.map(balance));
}

/** @param {Kind} kind @param {Standing[]} places @param {string[]} [winners] */
export function standings(kind, places, winners = []) {
  const line = (/** @type {Standing} */ { player, rank, score, seated }) =>
    h(
      "tr",
      h("td.rank", rank),
      h(
        "th",
        { scope: "row" },
        h(
          "div.row",
          badge(player),
          named(player),
          winners.includes(player) && icon("crown"),
          !seated && h("small.tag", t("hasLeft")),
        ),
      ),
      h("td.score", figure(score)),
    );
  const heads = [t("place"), t("player"), described(kind).score_label];
  return h(
    "table.standings",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", places.map(line)),
  );
}
