// The screens for a game of points.

import "./style.css";
import { Diff, Pencil } from "lucide-preact";
import { described, type GameScreens, nameOf } from "../../state/kinds.ts";
import { t } from "../../words/words.ts";
import { Table } from "./table.tsx";

/** A card with five strokes on it. */
const Picture = () => (
  <svg class="strokes" viewBox="0 0 40 50" aria-hidden="true">
    <path d="M11 15v20M17 15v20M23 15v20M29 15v20" />
    <path d="M7 31l26-12" />
  </svg>
);

export const points: GameScreens = {
  Picture,
  asksForRules: true,
  ending: ({ points }) => (typeof points?.ends_at === "number" ? points.goal : undefined),
  Table,
  UnderStandings: ({ game }) => <p class="hint">{game.points?.goal}</p>,
  Felt: ({ game }) => (
    <div class="goal">
      <Picture />
      <h2>{nameOf(game)}</h2>
      <p>{game.points?.goal}</p>
    </div>
  ),
  allTime: ({ points }) => ({
    heads: [t("column-games"), t("column-wins"), t("column-deals"), described("points").score_label],
    rows: points.map((it) => [it, it.games, it.wins, it.deals, it.points]),
  }),
  rulesScreen: "change-rules",
  own: {
    adjust: { menu: { word: "adjustment", icon: Diff } },
    "change-rules": { menu: { word: "change-rules", icon: Pencil } },
  },
};
