// The screens for a game of points.

import { h } from "../../core/dom.js";
import { described, nameOf } from "../../core/kinds.js";
import { t } from "../../core/words.js";
import { endOfDeal, pointsForm } from "./form.js";
import { table } from "./table.js";

/** A score sheet, with five strokes on it. */
const picture = () =>
  h(
    "svg.strokes",
    { viewBox: "0 0 40 50", "aria-hidden": true },
    h("rect", { x: 1, y: 1, width: 38, height: 48, rx: 5 }),
    h("path", { d: "M11 15v20M17 15v20M23 15v20M29 15v20M7 31l26-12" }),
  );

/** @type {import("../../core/kinds.js").GameScreens} */
export default {
  picture,
  asksForRules: true,
  ending: ({ points }) => points?.ends_at && points.goal,
  table,
  dealing: ({ dealer }) => t("deals", { dealer }),
  dealEnd: endOfDeal,
  resultForm: pointsForm,
  watch: (game) => ({ felt: h("div.goal", h("h2", nameOf(game)), h("p", game.points?.goal)), prompts: false }),
  allTime: ({ points }) => ({
    heads: [t("column_games"), t("column_wins"), t("column_deals"), described("points").score_label],
    rows: points.map((it) => [it, it.games, it.wins, it.deals, it.points]),
  }),
  underStandings: (game) => h("p.hint", game.points?.goal),
  own: {},
};
