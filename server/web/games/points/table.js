// The table between two deals: how it stands, and the way to the next points.

import { h } from "../../core/dom.js";
import { dealOf, isOpen } from "../../core/games.js";
import { nameOf } from "../../core/kinds.js";
import { go } from "../../core/state.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { standings } from "../../parts/players.js";
import { calls, heading, result } from "../../parts/referee.js";
import { askToFinish } from "../../screens/corrections.js";

/** @param {Game} game */
export function table(game) {
  const hasNoEnd = !game.deals_total && !game.points?.ends_at;
  return [
    result(game),
    heading(game),
    h("div.panel", standings(game.kind, game.standings), h("p.hint", h("b", nameOf(game)), " · ", game.points?.goal)),
    calls(game),
    hasNoEnd && !isOpen(game) && game.deals_done > 0 && button(".plain", t("finishGame"), () => askToFinish(game)),
    h(
      "div.dock",
      { "data-testid": "dock" },
      button(".primary.large", t("enterPoints"), () => go("end", { deal: dealOf(game) })),
    ),
  ];
}
