// Komet's screens.

import { t } from "../../core/words.js";
import { face, stakesLine } from "../../parts/cards.js";
import { COMET, kometOf } from "./star.js";
import { table, watch } from "./table.js";
import { endOfDeal, tallyForm } from "./tally.js";
import { transfer } from "./transfer.js";

/** @type {import("../../core/kinds.js").GameScreens} */
export default {
  picture: () => face(COMET),
  modes: ["full_komet", "brief_komet"],
  table,
  dealing(game) {
    const chips = kometOf(game).dealer_pays;
    return t(chips ? "dealsAndPays" : "deals", { dealer: game.dealer, chips });
  },
  dealEnd: endOfDeal,
  resultForm: tallyForm,
  watch,
  allTime: ({ komet }) => ({
    heads: [
      t("column_games"),
      t("column_wins"),
      t("column_deals_won"),
      t("column_net_chips"),
      t("column_caught_with_comet"),
    ],
    rows: komet.map((it) => [it, it.games, it.wins, it.deals_won, it.net_chips, it.caught_with_comet]),
  }),
  underStandings: (game) => stakesLine(t(game.phase === "finished" ? "leftOnStar" : "onStar"), kometOf(game).stakes),
  own: { transfer: { show: transfer, menu: "moveChips" } },
};
