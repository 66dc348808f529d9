// Playing cards: one, the whole deck, and cards with chips on them.

import { h } from "../core/dom.js";
import { cardName, cardParts, language, t } from "../core/words.js";
import { button } from "./controls.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = [..."SHCD"].map((suit) => RANKS.map((rank) => rank + suit));

/** A view that is the same object as last time is not looked at again, and a deck has 52. @type {Map<string, ReturnType<typeof h>>} */
const faces = new Map();

/** @param {string} card */
export function face(card, look = "") {
  const name = `${language} ${card}${look}`;
  const view = faces.get(name) ?? newFace(card, look);
  faces.set(name, view);
  return view;
}

/** @param {string} card @param {string} look */
function newFace(card, look) {
  const { letter, symbol, red } = card === "JOKER" ? { letter: "", symbol: "★", red: false } : cardParts(card);
  const props = { role: "img", "aria-label": cardName(card), class: red && "red" };
  return h(`span.card${look}`, props, h("b", letter), h("i", symbol));
}

/**
 * @param {string[]} gone Greyed. @param {string[]} picked @param {(card: string) => void} pick
 * @param {{special?: string, joker?: boolean, mark?: (card: string) => import("../core/dom.js").Child}} [options]
 */
export function deck(gone, picked, pick, { special, joker, mark } = {}) {
  const one = (/** @type {string} */ card) =>
    button(".pick", [face(card, card === special ? ".special" : ""), mark?.(card)], () => pick(card), {
      disabled: gone.includes(card),
      "aria-pressed": picked.includes(card),
    });
  return h(
    "div.deck",
    { role: "group", "aria-label": t("deck") },
    SUITS.map((suit, index) => h("div.suit", suit.map(one), joker && index === SUITS.length - 1 && one("JOKER"))),
  );
}

/** The chips on each card, in a line. @param {string} label @param {Record<string, number>} stakes */
export const stakesLine = (label, stakes) =>
  h(
    "p.stakes",
    h("span", label),
    Object.entries(stakes).map(([card, chips]) =>
      h("span.stake", face(card, ".tiny"), h("b", { "data-testid": "stake" }, chips)),
    ),
  );
