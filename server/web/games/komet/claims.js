// A tap on the star: a stake is taken, or what was entered about it is put right.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { cardName, t } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { enter, mend } from "../../parts/entering.js";
import { seats } from "../../parts/players.js";
import { answer, ask, askFirst, cancel, dismiss, message, whenReady } from "../../parts/questions.js";
import { kometOf } from "./star.js";

/** @param {GameEvent} event */
const isComet = (event) => event.type === "comet_played";

/** Only what was entered on the star can be mended there. @param {Game} game @param {string} title @param {(event: GameEvent) => boolean} is @param {() => void} offer */
const ifEntered = (game, title, is, offer) =>
  whenReady((later) => (later.eventsOfDeal(game).some(is) ? offer() : ask(title, () => message(t("mendAtEnd")))));

/** @param {Game} game @param {string} card */
export function tapStarCard(game, card) {
  const { claimable, stakes_taken } = kometOf(game);
  const taker = stakes_taken[card];
  const title = t("whoTook", { card: cardName(card) });
  const manner = { deal: dealOf(game) };
  const claim = (/** @type {string} */ player) => /** @type {GameEvent} */ ({ type: "claim", player, card });
  if (claimable.includes(card)) {
    const take = answer((/** @type {string} */ player) => enter(game, claim(player)));
    return ask(title, () => [seats(game.players, take), cancel()], manner);
  }
  if (!taker) {
    const before = answer((/** @type {string} */ player) =>
      mend(game, isComet, [claim(player), { type: "comet_played" }]),
    );
    const body = () => [h("p", t("afterComet")), seats(game.players, before), cancel()];
    return ifEntered(game, title, isComet, () => ask(title, body, manner));
  }
  const isClaim = (/** @type {GameEvent} */ event) => event.type === "claim" && event.card === card;
  const change = answer((/** @type {GameEvent[]} */ instead) => mend(game, isClaim, instead));
  const body = () => [
    h("p", t("takenBy", { player: taker })),
    seats(game.players, (player) => (player === taker ? dismiss() : change([claim(player)])), { chosen: taker }),
    h(
      "div.buttons",
      cancel(),
      button("", t("nobody"), () => change([])),
    ),
  ];
  ifEntered(game, title, isClaim, () => ask(title, body, manner));
}

/** @param {Game} game */
export function tapComet(game) {
  if (!kometOf(game).comet_played) return enter(game, { type: "comet_played" });
  const title = t("cometQuestion");
  const takeBack = () =>
    askFirst({ title, yes: t("cometNotPlayed"), deal: dealOf(game) }, () => mend(game, isComet, []));
  ifEntered(game, title, isComet, takeBack);
}
