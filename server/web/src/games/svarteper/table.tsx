// The Svarteper table: just the loser, or every pair.

import { Commentary } from "../../features/common/calls.tsx";
import { isOpen } from "../../features/common/deals.ts";
import { askToFinish } from "../../features/corrections/questions.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { ModeButton } from "../../features/play/game-menu.tsx";
import type { GameProps, TableProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { Losers } from "./loser.tsx";
import { DrawsAndPairs } from "./pairs.tsx";

export function Table({ game, isInFull }: TableProps) {
  return (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      {isInFull && game.phase !== "settling" ? <DrawsAndPairs game={game} /> : <JustTheLoser game={game} />}
    </>
  );
}

function JustTheLoser({ game }: GameProps) {
  return (
    <>
      <Losers game={game}>
        <h2>{t("who-lost")}</h2>
        {game.rules.variant !== "pictures" && (
          <Button class="pill" onTap={() => go("pair")}>
            {t("is-pair")}
          </Button>
        )}
      </Losers>
      <Commentary game={game} hint={game.deals_done ? "" : t("loser-hint")} />
      <GameDock game={game}>
        <Button disabled={isOpen(game) || !game.deals_done} onTap={() => askToFinish(game)}>
          {t("finish-game")}
        </Button>
      </GameDock>
    </>
  );
}
