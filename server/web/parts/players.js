// Players: their colours, seats and standings.

import { h } from "../core/dom.js";
import { described } from "../core/kinds.js";
import { later } from "../core/later.js";
import { state } from "../core/state.js";
import { figure, signed, t } from "../core/words.js";
import { button, columnHeads, icon } from "./controls.js";
import { initials, shortened } from "./short-names.js";

/** @typedef {import("../core/dom.js").Child} Child */

const COLOURS = 12;
/** The letters that a narrow tile has room for. */
const ROOM = 11;

/** A player may be called "constructor". @param {Record<string, number> | null | undefined} numbers @param {string} player */
export const numberOf = (numbers, player) =>
  numbers && Object.keys(numbers).includes(player) ? numbers[player] : undefined;

/** Everyone who has sat at the game on the screen, in the order in which they first did. */
export const roster = () => (state.game && (later?.roster(state.game) ?? state.game.players)) ?? [];

/** The class that gives a player their colour, which is theirs for the whole game. @param {string} player */
export const colourOf = (player, everyone = roster()) => `seat${everyone.indexOf(player) % COLOURS}`;

/** @param {string} player */
export const badge = (player, everyone = roster()) =>
  h("span.badge", {
    class: colourOf(player, everyone),
    "aria-hidden": true,
    "data-initial": initials(player, everyone),
  });

/** @param {string} player */
export const named = (player) => h("span.name", { "data-testid": "name" }, player);

/** A name in a narrow tile: smaller when it is long, and cut only when it is very long. @param {string} player */
export function tiled(player, room = ROOM) {
  const text = shortened(player, roster(), room);
  const whole = text !== player && { role: "img", "aria-label": player };
  return h(
    "span.name",
    { class: text.length > 8 ? "longer" : text.length > 6 && "long", "data-testid": "name", ...whole },
    text,
  );
}

/** @param {number | undefined} change */
export const gain = (change) =>
  h("span.gain", { class: (change ?? 0) < 0 && "loss", "data-testid": "gain" }, change ? signed(change) : "");

/**
 * A button for each player, in seat order.
 * @param {string[]} players @param {(player: string) => void} pick
 * @param {{look?: string, chosen?: string, next?: string | null, note?: (player: string) => Child, repeats?: string}} [options]
 * `repeats`: a quick second tap that is no bounce counts, for as long as this stays the same.
 */
export function seats(players, pick, { look = "", chosen, next, note, repeats } = {}) {
  const seat = (/** @type {string} */ player) =>
    button(
      ".seat",
      [badge(player), look === ".tight" ? tiled(player) : tiled(player, 2 * ROOM), note?.(player)],
      () => pick(player),
      {
        class: [colourOf(player), player === next && "next"],
        "aria-pressed": chosen === undefined ? undefined : player === chosen,
        "aria-current": player === next || undefined,
        "data-repeats": repeats,
        "data-paced": repeats !== undefined,
      },
    );
  return h(`div.seats${look}`, { role: "group", "aria-label": t("players") }, players.map(seat));
}

/** The hand sizes, for `seats`. @param {Game} game */
export const handOf = (game) => (/** @type {string} */ player) => {
  const n = numberOf(game.hands, player);
  return h("small", n === undefined ? "\u00a0" : t("cards", { n }));
};

/** @param {Game} game @param {string} player */
export const scoreOf = (game, player) => game.standings.find((standing) => standing.player === player)?.score ?? 0;

/** Everyone's score in seat order, so that nobody's moves about. @param {Game} game @param {(player: string) => Child} [note] */
export function balances(game, note) {
  const balance = (/** @type {string} */ player) =>
    h(
      "li",
      { class: colourOf(player) },
      tiled(player),
      h("span", h("b", figure(scoreOf(game, player))), note?.(player)),
    );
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
  return h("table.standings", { "aria-label": t("standings") }, columnHeads(heads), h("tbody", places.map(line)));
}
