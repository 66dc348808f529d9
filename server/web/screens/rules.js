// How the game is played, with the house rules in force.

import { h } from "../core/dom.js";
import { cardName, t } from "../core/words.js";
import { face, stakesLine } from "../parts/cards.js";
import { panel } from "../parts/controls.js";

/** @param {Game | undefined} game */
export function rules(game) {
  /** @type {Kind[]} */
  const kinds = game ? [game.kind] : ["komet", "svarteper"];
  const steps = (/** @type {Kind} */ kind) =>
    t(`howTo_${kind}`)
      .split("\n")
      .map((step) => h("li", step));
  return [
    h("h1", t("nav_rules")),
    game && panel(t("inForce"), houseRules(game)),
    kinds.map((kind) => panel(t(kind), h("ol.steps", steps(kind)))),
  ];
}

/** @param {Game} game */
function houseRules({ rules, svarteper }) {
  /** @param {import("../core/words.js").Word} label @param {import("../core/dom.js").Child} value */
  const line = (label, value) => (value || value === 0) && h("div", h("dt", t(label)), h("dd", value));
  const yesOrNo = (/** @type {boolean | null | undefined} */ on) => on != null && t(on ? "yes" : "no");
  const odd = svarteper?.odd_cards ?? [];
  return [
    h(
      "dl.facts",
      line("rule_laps", rules.laps ?? t("noSetLength")),
      line("rule_starting_chips", rules.starting_chips),
      line("rule_comet_after_stop", yesOrNo(rules.comet_after_stop)),
      line("rule_variant", rules.variant && t(rules.variant)),
      line("rule_removed", rules.removed && cardName(rules.removed)),
      line("rule_pairing", rules.pairing && t(rules.pairing)),
      line("rule_picture_pairs", rules.picture_pairs),
      line(odd.length > 1 ? "oddCards" : "oddCard", odd.length > 0 && odd.map((card) => face(card, ".tiny"))),
      line("rule_first_offer", rules.first_offer && t(rules.first_offer)),
      line("rule_after_out", rules.after_out && t(rules.after_out)),
      line("rule_track_draws", yesOrNo(rules.track_draws)),
    ),
    rules.stakes && stakesLine(t("rule_stakes"), rules.stakes),
  ];
}
