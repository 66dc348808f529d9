// The Komet table: the star, or every card as it falls.

import { h } from "../../core/dom.js";
import { dealOf, isOpen } from "../../core/games.js";
import { draft, go } from "../../core/state.js";
import { cardName, t } from "../../core/words.js";
import { deck, face, stakesLine } from "../../parts/cards.js";
import { button, icon, panel } from "../../parts/controls.js";
import { enter } from "../../parts/entering.js";
import { balances, handOf, seats } from "../../parts/players.js";
import { answer, ask, askFirst, cancel } from "../../parts/questions.js";
import { calls, heading, result } from "../../parts/referee.js";
import { COMET, kometOf, star } from "./star.js";

/** @typedef {import("../../core/dom.js").Child} Child */

/** @param {Game} game @param {boolean} everyCard @param {Child} modeButton */
export function table(game, everyCard, modeButton) {
  const komet = kometOf(game);
  if (game.phase === "settling") return [heading(game), settling(game)];
  const byHighlights = game.phase === "playing" && !komet.due && !komet.leader;
  return everyCard && !byHighlights
    ? [heading(game, modeButton), cardByCard(game, komet)]
    : [result(game), heading(game, !byHighlights && modeButton), highlights(game)];
}

/** @param {Game} game @param {string} look */
function endButton(game, look) {
  const deal = dealOf(game);
  const end = () => go("end", { deal });
  const text = () => h("p", t("endedByItself", { last: game.deals_done, deal }));
  const askThenEnd = () => askFirst({ title: t("newDealQuestion"), text, yes: t("deal", { deal }), deal }, end);
  return button(look, t("endOfDeal"), game.ended_by_itself && !isOpen(game) ? askThenEnd : end);
}

/** @param {Game} game */
function highlights(game) {
  const cometPlayed = kometOf(game).comet_played;
  const claim = (/** @type {string} */ card) => {
    const take = answer((/** @type {string} */ player) => enter(game, { type: "claim", player, card }));
    ask(t("whoTook", { card: cardName(card) }), () => [seats(game.players, take), cancel()], { deal: dealOf(game) });
  };
  const resting = Boolean(result(game));
  const label = [icon("comet"), t(cometPlayed ? "cometDown" : "cometCall")];
  const comet = button(".comet", label, () => enter(game, { type: "comet_played" }), { disabled: cometPlayed });
  return [
    balances(game),
    h("div.felt", { class: resting && "resting" }, star(game, comet, claim), calls(game, resting ? "" : t("starHint"))),
    h("div.dock", endButton(game, ".primary.large")),
  ];
}

/** @param {Game} game */
const settling = (game) => [
  calls(game),
  panel(
    t("whoHoldsComet"),
    seats(
      game.players.filter((player) => player !== game.komet?.out),
      (player) => enter(game, { type: "comet_held", player }),
      { note: handOf(game) },
    ),
  ),
  endButton(game, ""),
];

/** @param {Game} game @param {KometState} komet */
function cardByCard(game, komet) {
  const [picked, pick, clear] = draft("lead", `${game.id} ${dealOf(game)}`, { card: "", player: "" });
  const leader = komet.leader ?? komet.first_leader;
  const play = (/** @type {string} */ player, /** @type {string} */ card) => {
    clear();
    enter(game, { type: "play", player, card: card || undefined });
  };
  const tapSeat = (/** @type {string} */ player) =>
    leader && !picked.card ? pick({ player: player === picked.player ? "" : player }) : play(player, picked.card);
  const tapCard = (/** @type {string} */ card) =>
    leader && picked.player ? play(picked.player, card) : pick({ card: card === picked.card ? "" : card });
  const card = picked.card || komet.due;
  const prompt = leader && !picked.card ? t("leads", { player: leader }) : t("whoPlayed");
  return [
    result(game),
    h("div.foremost", deck(komet.on_table, [picked.card], tapCard, COMET)),
    h(
      "div.buttons",
      button("", t("nobodyHasIt"), () => enter(game, { type: "stop" }), { disabled: !komet.due }),
      endButton(game, ""),
    ),
    balances(game),
    stakesLine(t("onStar"), komet.stakes_after_dealing ?? komet.stakes),
    h(
      "div.dock.tall",
      calls(game, leader && !picked.card ? t("leadHint") : "\u00a0"),
      h(
        "div.turn",
        h(
          "div.due",
          card ? face(card, card === COMET ? ".big.golden" : ".big") : h("span.card.big.back"),
          h("small.name", prompt),
        ),
        seats(game.players, tapSeat, {
          look: ".tight",
          chosen: leader ? picked.player : "",
          next: leader,
          note: handOf(game),
        }),
      ),
    ),
  ];
}

/** @param {Game} game */
export function watch(game) {
  const { due, leader, comet_played } = kometOf(game);
  const centre = due ? face(due) : comet_played && h("span.comet", icon("comet"), t("cometDown"));
  return { felt: star(game, centre), prompts: Boolean(due || leader) };
}
