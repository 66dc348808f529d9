// Komet's screens.

import "./star.css";
import { Coins, PlayingCards, Star } from "lucide-preact";
import type { GameScreens } from "../../state/kinds.ts";
import { Face, StakesLine } from "../../ui/cards.tsx";
import { t } from "../../words/words.ts";
import { COMET, kometOf } from "./star.tsx";
import { Felt, isByHighlights, Table } from "./table.tsx";

export const komet: GameScreens = {
  Picture: () => <Face card={COMET} />,
  modes: [
    { word: "full-komet", icon: PlayingCards },
    { word: "brief-komet", icon: Star },
  ],
  isBoundToBrief: isByHighlights,
  Table,
  UnderStandings: ({ game }) => (
    <StakesLine label={t(game.phase === "finished" ? "left-on-star" : "on-star")} stakes={kometOf(game).stakes} />
  ),
  Felt,
  prompts: (game) => Boolean(kometOf(game).due || kometOf(game).leader),
  allTime: ({ komet }) => ({
    heads: [
      t("column-games"),
      t("column-wins"),
      t("column-deals-won"),
      t("column-net-chips"),
      t("column-with-star"),
      t("column-caught-with-comet"),
    ],
    rows: komet.map((it) => [it, it.games, it.wins, it.deals_won, it.net_chips, it.with_star, it.caught_with_comet]),
  }),
  own: { transfer: { menu: { word: "move-chips", icon: Coins } } },
};
