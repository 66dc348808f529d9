// The star, and who has taken what from it.

import { h } from "../../core/dom.js";
import { signed, t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button } from "../../parts/controls.js";
import { balances, tiled } from "../../parts/players.js";

export const COMET = "9D";

/** @param {Game} game */
export const kometOf = (game) => /** @type {KometState} */ (game.komet);

/** @param {Game} game */
export const starCards = (game) => Object.keys(kometOf(game).stakes);

/** Until a deal has an entry, its stakes are still the dealer's, and are shown as on their way. @param {number} chips */
const coming = (chips) => chips !== 0 && h("small.coming", { "data-testid": "coming" }, signed(chips));

/** @param {Game} game */
export function chipsOf(game) {
  const { stakes_after_dealing, dealer_pays } = kometOf(game);
  return balances(game, (player) => stakes_after_dealing && player === game.dealer && coming(-dealer_pays));
}

/** @param {Game} game @param {import("../../core/dom.js").Child} centre @param {(card: string) => void} [claim] */
export function star(game, centre, claim) {
  const komet = kometOf(game);
  const point = (/** @type {string} */ card, /** @type {number} */ index) => {
    const taker = komet.stakes_taken[card];
    const open = komet.claimable.includes(card);
    const chips = komet.stakes[card];
    const content = [
      face(card),
      taker
        ? h("span.taker", { "data-testid": "taker" }, tiled(taker))
        : h("span.chips", { "data-testid": "chips" }, chips),
      coming((komet.stakes_after_dealing?.[card] ?? chips) - chips),
    ];
    const look = `.point.at${index}${open ? "" : ".closed"}`;
    return claim
      ? button(look, content, () => claim(card), { "data-closed": open ? undefined : "" })
      : h(`div${look}`, content);
  };
  const outline = h("path", { d: "M50 2l14 30 34 4-25 24 7 34-30-17-30 17 7-34L2 36l34-4z" });
  return h(
    "div.star",
    { role: "group", "aria-label": t("star") },
    h("svg", { viewBox: "0 0 100 96", "aria-hidden": true }, outline),
    starCards(game).map(point),
    h("div.centre", centre),
  );
}
