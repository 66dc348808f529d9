// The Svarteper table: just the loser, or every pair.

import { Calls, Result } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { askToFinish } from "../../features/corrections/questions.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { ModeButton } from "../../features/play/game-menu.tsx";
import type { TableProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { Losers } from "./loser.tsx";
import { DrawsAndPairs } from "./pairs.tsx";

export function Table({ game, isInFull }: TableProps) {
  return isInFull && game.phase !== "settling" ? (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      <DrawsAndPairs game={game} />
      <GameDock game={game}>
        <Button class="large" onTap={() => go("end", { deal: dealOf(game) })}>
          {t("end-of-deal")}
        </Button>
      </GameDock>
    </>
  ) : (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      <h2 class="call-out">{t("who-lost")}</h2>
      <Losers game={game} />
      <Result game={game} />
      <Calls game={game} />
      <div class="buttons">
        {game.rules.variant !== "pictures" && (
          <Button class="plain" onTap={() => go("pair")}>
            {t("is-pair")}
          </Button>
        )}
        {!isOpen(game) && game.deals_done > 0 && (
          <Button class="plain" onTap={() => askToFinish(game)}>
            {t("finish-game")}
          </Button>
        )}
      </div>
      <GameDock game={game} />
    </>
  );
}
