// How the game is played, with the house rules in force.

import { h } from "../core/dom.js";
import { described, kinds } from "../core/kinds.js";
import { t } from "../core/words.js";
import { panel } from "../parts/controls.js";
import { rulesInForce } from "../parts/house-rules.js";

/** @param {Game | undefined} game */
export function rules(game) {
  const steps = (/** @type {Kind} */ kind) =>
    t(`howTo_${kind}`)
      .split("\n")
      .map((step) => h("li", step));
  return [
    h("h1", t("nav_rules")),
    game && panel(t("inForce"), rulesInForce(game)),
    (game ? [game.kind] : kinds()).map((kind) => panel(described(kind).name, h("ol.steps", steps(kind)))),
  ];
}
