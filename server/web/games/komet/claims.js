// A tap on the star or on a played card: a stake is taken, or what was entered about the card is put right.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { cardName, t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button } from "../../parts/controls.js";
import { enter, isHeld } from "../../parts/entering.js";
import { badge, seats } from "../../parts/players.js";
import { answer, ask, askFirst, cancel, message, whenReady } from "../../parts/questions.js";
import { preview } from "../../parts/referee.js";
import { COMET, kometOf } from "./star.js";

/** Only what was entered on the star can be taken back there. @param {Game} game @param {string} card */
const canWithdraw = (game, card) => Boolean(preview(game, { type: "withdraw", card }).data);

/** @param {Game} game @param {string} title @param {() => void} offer */
const ifCometEntered = (game, title, offer) =>
  whenReady(
    () => (canWithdraw(game, COMET) ? offer() : ask(title, () => message(t("mendAtEnd")))),
    () => isHeld(game),
  );

/** Gives a card on the table to another player. @param {Game} game @param {string} card @param {string} holder Whom it is entered for. */
export function reassign(game, card, holder, title = t("whoPlayedCard", { card: cardName(card) })) {
  const give = answer(
    (/** @type {string} */ player) => player !== holder && enter(game, { type: "reassign", card, player }),
  );
  const takeBack = answer(() => enter(game, { type: "withdraw", card }));
  const body = () => [
    h("p", t("takenBy", { player: holder })),
    seats(game.players, give, { chosen: holder }),
    h("div.buttons", cancel(), canWithdraw(game, card) && button("", t("nobody"), takeBack)),
  ];
  ask(title, body, { deal: dealOf(game) });
}

/** For when the deck is not on the screen. @param {Game} game */
export function pickWrongCard(game) {
  const one = (/** @type {[string, string]} */ [card, player]) =>
    button(".pill", [face(card, ".tiny"), badge(player), h("span.unseen", player)], () => reassign(game, card, player));
  const cards = Object.entries(kometOf(game).played_by ?? {});
  ask(t("wrongCard"), () => [h("div.pills", cards.map(one)), cancel()], { deal: dealOf(game) });
}

/** @param {Game} game @param {string} card */
export function tapStarCard(game, card) {
  const { claimable, stakes_taken } = kometOf(game);
  const taker = stakes_taken[card];
  const title = t("whoTook", { card: cardName(card) });
  const manner = { deal: dealOf(game) };
  if (claimable.includes(card)) {
    const take = answer((/** @type {string} */ player) => enter(game, { type: "claim", player, card }));
    return ask(title, () => [seats(game.players, take), cancel()], manner);
  }
  if (taker) return reassign(game, card, taker, title);
  const before = answer((/** @type {string} */ player) =>
    enter(game, { type: "claim", player, card, before_comet: true }),
  );
  const body = () => [h("p", t("afterComet")), seats(game.players, before), cancel()];
  ifCometEntered(game, title, () => ask(title, body, manner));
}

/** @param {Game} game */
export function tapComet(game) {
  if (!kometOf(game).comet_played) return enter(game, { type: "comet_played" });
  const title = t("cometQuestion");
  const takeBack = () =>
    askFirst({ title, yes: t("cometNotPlayed"), deal: dealOf(game) }, () =>
      enter(game, { type: "withdraw", card: COMET }),
    );
  ifCometEntered(game, title, takeBack);
}
