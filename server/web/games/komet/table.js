// The Komet table: the star, or every card as it falls.

import { h } from "../../core/dom.js";
import { dealOf, isOpen } from "../../core/games.js";
import { go } from "../../core/state.js";
import { t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button, icon, panel } from "../../parts/controls.js";
import { enter } from "../../parts/entering.js";
import { handOf, seats } from "../../parts/players.js";
import { askFirst } from "../../parts/questions.js";
import { calls, heading, result } from "../../parts/referee.js";
import { cardByCard } from "./cards.js";
import { pickWrongCard, tapComet, tapStarCard } from "./claims.js";
import { chipsOf, kometOf, star } from "./star.js";

/** @typedef {import("../../core/dom.js").Child} Child */

/** @param {Game} game @param {boolean} everyCard @param {Child} modeButton */
export function table(game, everyCard, modeButton) {
  const komet = kometOf(game);
  if (game.phase === "settling") return [heading(game), settling(game)];
  const byHighlights = game.phase === "playing" && !komet.due && !komet.leader;
  return everyCard && !byHighlights
    ? h("div.close", heading(game, [modeButton, endButton(game, ".mode")]), cardByCard(game))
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
function firstLead(game) {
  const player = kometOf(game).first_leader;
  return h("p.first-lead", player ? t("leads", { player }) : "\u00a0");
}

/** @param {Game} game */
function highlights(game) {
  const played = kometOf(game).comet_played;
  const resting = Boolean(result(game));
  const label = [icon("comet"), t(played ? "cometDown" : "cometCall")];
  const comet = button(".comet", label, () => tapComet(game), { class: played && "down" });
  return [
    chipsOf(game),
    h(
      "div.felt",
      { class: resting && "resting", "data-testid": "felt" },
      firstLead(game),
      star(game, comet, (card) => tapStarCard(game, card)),
      calls(game, resting ? "" : t("starHint")),
    ),
    h("div.dock", { "data-testid": "dock" }, endButton(game, ".primary.large")),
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
  button(".plain", t("wrongCard"), () => pickWrongCard(game)),
];

/** @param {Game} game */
export function watch(game) {
  const { due, leader, comet_played } = kometOf(game);
  const centre = due ? face(due) : comet_played && h("span.comet.down", icon("comet"), t("cometDown"));
  return { felt: [firstLead(game), star(game, centre)], prompts: Boolean(due || leader) };
}
