// Finding the card that was entered wrongly.

import type { Game } from "../../api/types.ts";
import { dealOf } from "../../features/common/deals.ts";
import { Badge } from "../../features/common/players.tsx";
import { Cancel } from "../../features/common/questions.tsx";
import { ask } from "../../state/dialog.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { t } from "../../words/words.ts";
import { reassign } from "./claims.tsx";
import { kometOf } from "./star.tsx";

/** For when the deck is not on the screen. */
export function pickWrongCard(game: Game): void {
  const Body = () => (
    <>
      <div class="pills">
        {Object.entries(kometOf(game).played_by ?? {}).map(([card, player]) => (
          <Button class="pill" onTap={() => reassign(game, card, player)}>
            <Face card={card} look="tiny" />
            <Badge player={player} />
            <span class="unseen">{player}</span>
          </Button>
        ))}
      </div>
      <Cancel />
    </>
  );
  ask(t("wrong-card"), Body, { deal: dealOf(game) });
}
