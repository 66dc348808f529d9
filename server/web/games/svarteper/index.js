// Svarteper's screens.

import { h } from "../../core/dom.js";
import { described } from "../../core/kinds.js";
import { t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { cat } from "./cat.js";
import { loserForm } from "./loser.js";
import { otherDraw, pairChecker } from "./pairs.js";
import { table, whoLost } from "./table.js";

/** @type {import("../../core/kinds.js").GameScreens} */
export default {
  picture: cat,
  modes: ["full_svarteper", "brief_svarteper"],
  table,
  dealing: ({ dealer }) => t("deals", { dealer }),
  dealEnd: whoLost,
  resultForm: loserForm,
  watch: (game) => ({ felt: h("div.portrait", cat()), prompts: Boolean(game.svarteper?.drawer) }),
  allTime: ({ svarteper }) => ({
    heads: [t("column_games"), t("column_wins"), t("column_deals"), described("svarteper").score_label],
    rows: svarteper.map((it) => [it, it.games, it.wins, it.deals, it.left_with_svarteper]),
  }),
  resultMark: cat,
  facts(game) {
    const odd = (game.svarteper?.odd_cards ?? []).map((card) => face(card, ".tiny"));
    return odd.length ? [[t(odd.length > 1 ? "oddCards" : "oddCard"), odd]] : [];
  },
  own: { pair: { show: pairChecker }, draw: { show: otherDraw } },
};
