// Choosing who sits where, for a new game or between deals.

import { call, fetched, tablePath } from "../core/api.js";
import { h } from "../core/dom.js";
import { shownGame, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, form, iconButton, textField } from "./controls.js";
import { badge, named } from "./players.js";

/** @typedef {{players: string[], typed: string}} Seating */

/** The table's all-time standings, which also list everyone who has sat at it. */
export function allTime() {
  const game = shownGame();
  /** @type {() => Promise<AllTime>} */
  const load = () => call("GET", tablePath("/standings"));
  return state.table ? fetched("allTime", state.table.id, `${game?.id} ${game?.seq}`, load) : {};
}

/** The names without repeats, each as it first appears. @param {string[]} names */
export function distinct(names) {
  const folded = names.map((name) => name.normalize().toLowerCase());
  return names.filter((name, index) => name && folded.indexOf(folded[index]) === index);
}

/** The players, with a name that was typed but not yet added. @param {Seating} seating */
export const seated = ({ players, typed }) => distinct([...players, typed.trim()]);

/** @param {Seating} seating @param {(changes: Partial<Seating>) => void} set */
export function seatPicker(seating, set) {
  const { players, typed } = seating;
  const known = allTime().data?.players ?? shownGame()?.players ?? [];
  const without = (/** @type {string} */ name) => set({ players: players.filter((player) => player !== name) });
  const offer = (/** @type {string} */ name) => {
    const on = players.includes(name);
    const flip = () => (on ? without(name) : set({ players: distinct([...players, name]) }));
    return button(".pill", named(name), flip, { "aria-pressed": on });
  };
  const seat = (/** @type {string} */ player, /** @type {number} */ index) => {
    const earlier = [...players];
    if (index) earlier.splice(index - 1, 2, player, players[index - 1]);
    return h(
      "li.row",
      badge(player, players),
      named(player),
      iconButton("up", t("moveUp", { player }), () => set({ players: earlier }), { disabled: !index }),
      iconButton("close", t("remove", { player }), () => without(player)),
    );
  };
  return [
    h("div.pills", distinct(known.length ? known : state.names).map(offer)),
    form(
      ".add",
      () => set({ players: seated(seating), typed: "" }),
      textField(t("newName"), typed, (typed) => set({ typed }), { autocapitalize: "words", enterkeyhint: "enter" }),
      // The field keeps the focus, so the keyboard stays up for the next name.
      h("button", { onmousedown: () => false }, t("add")),
    ),
    h("ol.list", players.map(seat)),
  ];
}
