// Playing cards: one, the whole deck, and Komet's star.

import { h } from "../core/dom.js";
import { outlook } from "../core/outbox.js";
import { cardName, cardParts, t } from "../core/words.js";
import { button } from "./controls.js";

export const STAR_CARDS = ["AD", "KD", "QD", "JD", "10D"];
export const COMET = "9D";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
export const SUITS = [..."SHCD"].map((suit) => RANKS.map((rank) => rank + suit));

/** @param {string} card */
export function face(card, look = "") {
  const { letter, symbol, red } = card === "JOKER" ? { letter: "J", symbol: "★", red: false } : cardParts(card);
  const props = { role: "img", "aria-label": cardName(card), class: red && "red" };
  return h(`span.card${look}`, props, h("b", letter), h("i", symbol));
}

/** Svarteper himself, as the black cat of the picture decks. */
export const cat = () =>
  h(
    "svg.cat",
    { viewBox: "-5 -5 50 50", "aria-hidden": true },
    h("rect", { x: -5, y: -5, width: 50, height: 50, rx: 11 }),
    h("path.fur", { d: "M5 3l10 7q5-1.5 10 0l10-7 1 17q2 17-16 17T4 20z" }),
    h("path.eyes", { d: "M9 21q5-7 9 1-5 4-9-1M31 21q-5-7-9 1 5 4 9-1" }),
    h("path.pupils", { d: "M14 19.5v2.5M26 19.5v2.5" }),
    h("path.whiskers", { d: "M19 27h2l-1 2q-2 4-5 1M20 29q2 4 5 1" }),
  );

/** @param {string[]} gone Greyed. @param {string[]} picked @param {(card: string) => void} pick @param {string} [special] */
export function deck(gone, picked, pick, special) {
  const one = (/** @type {string} */ card) =>
    button(".pick", face(card, card === special ? ".special" : ""), () => pick(card), {
      disabled: gone.includes(card),
      "aria-pressed": picked.includes(card),
    });
  return h(
    "div.deck",
    { role: "group", "aria-label": t("deck") },
    SUITS.map((suit) => h("div.suit", suit.map(one))),
  );
}

/** The star's chips in a line. @param {string} label @param {Record<string, number>} stakes */
export const stakesLine = (label, stakes) =>
  h(
    "p.stakes",
    h("span", label),
    STAR_CARDS.map((card) => h("span.stake", face(card, ".tiny"), h("b", stakes[card]))),
  );

/** @param {Game} game @param {import("../core/dom.js").Child} centre @param {(card: string) => void} [claim] */
export function star(game, centre, claim) {
  const komet = /** @type {KometState} */ (game.komet);
  const { taken, cometPlayed, sameDeal } = outlook(game);
  const point = (/** @type {string} */ card, /** @type {number} */ index) => {
    const taker = taken[card];
    const open = !taker && !cometPlayed && (!sameDeal || komet.claimable.includes(card));
    const chips = sameDeal ? (komet.stakes_after_dealing ?? komet.stakes)[card] : "?";
    const content = [face(card), taker ? h("span.taker.name", taker) : h("span.chips", chips)];
    const look = `.point.at${index}${open ? "" : ".closed"}`;
    return claim ? button(look, content, () => claim(card), { disabled: !open }) : h(`div${look}`, content);
  };
  const outline = h("path", { d: "M50 2l14 30 34 4-25 24 7 34-30-17-30 17 7-34L2 36l34-4z" });
  return h(
    "div.star",
    { role: "group", "aria-label": t("star") },
    h("svg", { viewBox: "0 0 100 96", "aria-hidden": true }, outline),
    STAR_CARDS.map(point),
    h("div.centre", centre),
  );
}
