// The table between two deals: how it stands, and the way to the next points.

import { Commentary } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { Scores } from "../../features/common/scores.tsx";
import { askToFinish } from "../../features/corrections/questions.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import type { GameProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";

export function Table({ game }: GameProps) {
  const hasNoEnd = !game.deals_total && !game.points?.ends_at;
  return (
    <>
      <Heading game={game} />
      <Scores game={game} />
      <Commentary game={game} hint={game.points?.goal} />
      {hasNoEnd && !isOpen(game) && game.deals_done > 0 && (
        <Button class="plain" onTap={() => askToFinish(game)}>
          {t("finish-game")}
        </Button>
      )}
      <GameDock game={game}>
        <Button class="primary large" onTap={() => go("end", { deal: dealOf(game) })}>
          {t("enter-points")}
        </Button>
      </GameDock>
    </>
  );
}
