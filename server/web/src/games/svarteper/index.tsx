// Svarteper's screens.

import "./style.css";
import { Layers, Users } from "lucide-preact";
import { described, type GameScreens } from "../../state/kinds.ts";
import { Face } from "../../ui/cards.tsx";
import { t } from "../../words/words.ts";
import { CatCard, CatMark } from "./cat.tsx";
import { Table } from "./table.tsx";

export const svarteper: GameScreens = {
  Picture: CatCard,
  modes: [
    { word: "full-svarteper", icon: Layers },
    { word: "brief-svarteper", icon: Users },
  ],
  Table,
  ResultMark: CatMark,
  Felt: () => (
    <div class="portrait">
      <CatCard />
    </div>
  ),
  prompts: (game) => Boolean(game.svarteper?.drawer),
  allTime: ({ svarteper }) => ({
    heads: [t("column-games"), t("column-wins"), t("column-deals"), described("svarteper").score_label],
    rows: svarteper.map((it) => [it, it.games, it.wins, it.deals, it.left_with_svarteper]),
  }),
  facts(game) {
    const odd = (game.svarteper?.odd_cards ?? []).map((card) => <Face card={card} look="tiny" />);
    return odd.length ? [[t(odd.length > 1 ? "odd-cards" : "odd-card"), odd]] : [];
  },
  own: { pair: {}, draw: {} },
};
