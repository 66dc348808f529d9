// Choosing who sits where, for a new game or between deals.

import { h } from "../core/dom.js";
import { later } from "../core/later.js";
import { distinct, same } from "../core/names.js";
import { state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, form, iconButton, textField } from "./controls.js";
import { badge, named } from "./players.js";

/** @typedef {{players: string[], typed: string}} Seating */

/** The players, with a name that was typed but not yet added. @param {Seating} seating */
export const seated = ({ players, typed }) => distinct([...players, typed.trim()]);

/** @param {Seating} seating @param {(changes: Partial<Seating>) => void} set @param {string[]} [before] Those who have a colour already. */
export function seatPicker(seating, set, before = []) {
  const { typed } = seating;
  const known = (state.table && later?.keeper.players()) ?? state.game?.players ?? [];
  const players = distinct(seating.players);
  // It stays in the draft until the next change, so that the form can say why it is not listed.
  const twin = [typed.trim(), ...seating.players.slice(players.length)].find((name) =>
    players.some((player) => same(player, name)),
  );
  const without = (/** @type {string} */ name) => set({ players: players.filter((player) => !same(player, name)) });
  const offer = (/** @type {string} */ name) => {
    const on = players.some((player) => same(player, name));
    const flip = () => (on ? without(name) : set({ players: [...players, name] }));
    return button(".pill", named(name), flip, { "aria-pressed": on });
  };
  const seat = (/** @type {string} */ player, /** @type {number} */ index) => {
    const earlier = [...players];
    if (index) earlier.splice(index - 1, 2, player, players[index - 1]);
    return h(
      "li.row",
      badge(player, [...new Set([...before, ...players])]),
      named(player),
      iconButton("up", t("moveUp", { player }), () => set({ players: earlier }), { disabled: !index }),
      iconButton("close", t("remove", { player }), () => without(player)),
    );
  };
  return [
    h(
      "div.pills",
      { role: "group", "aria-label": t("knownNames") },
      distinct(known.length ? known : state.names).map(offer),
    ),
    form(
      ".add",
      () => set({ players: [...players, typed.trim()].filter(Boolean), typed: "" }),
      textField(t("newName"), typed, (typed) => set({ typed }), { autocapitalize: "words", enterkeyhint: "enter" }),
      // The field keeps the focus, so the keyboard stays up for the next name.
      h("button", { onmousedown: () => false }, t("add")),
    ),
    twin &&
      h("p.note", { role: "status" }, t("alreadyListed", { player: players.find((player) => same(player, twin)) })),
    h("ol.list", { "aria-label": t("players") }, players.map(seat)),
  ];
}
