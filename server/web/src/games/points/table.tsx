// The table between two deals: how it stands, and the way to the next points.

import { Calls, Heading, Result } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { Standings } from "../../features/common/scores.tsx";
import { askToFinish } from "../../features/corrections/questions.tsx";
import { type GameProps, nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dock } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

export function Table({ game }: GameProps) {
  const hasNoEnd = !game.deals_total && !game.points?.ends_at;
  return (
    <>
      <Result game={game} />
      <Heading game={game} />
      <div class="panel">
        <Standings kind={game.kind} places={game.standings} />
        <p class="hint">
          <b>{nameOf(game)}</b> · {game.points?.goal}
        </p>
      </div>
      <Calls game={game} />
      {hasNoEnd && !isOpen(game) && game.deals_done > 0 && (
        <Button class="plain" onTap={() => askToFinish(game)}>
          {t("finish-game")}
        </Button>
      )}
      <Dock>
        <Button class="primary large" onTap={() => go("end", { deal: dealOf(game) })}>
          {t("enter-points")}
        </Button>
      </Dock>
    </>
  );
}
