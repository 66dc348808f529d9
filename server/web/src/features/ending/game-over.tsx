// The game as it ended, and what may come next.

import { Crown } from "lucide-preact";
import { mayBeCleared } from "../../device/lasting.ts";
import { open } from "../../state/engine.ts";
import { described, type GameProps, nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Title } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Calls, Result } from "../common/calls.tsx";
import { Places } from "../common/scores.tsx";
import { askToExtend } from "../corrections/questions.tsx";
import { GameActions, GameDock } from "../play/bars.tsx";
import { SameAgain } from "../start/same-again.tsx";
import { saveTable } from "../tables/save-table.ts";

export function Winners({ game: { winners } }: GameProps) {
  return winners.length ? (
    <div class="felt winners">
      <Icon of={Crown} />
      <h1>{t("wins", { n: winners.length, players: listed(winners) })}</h1>
    </div>
  ) : (
    <div class="felt winners">
      <h1>{t("no-winner")}</h1>
      <p>{t("only-players-win")}</p>
    </div>
  );
}

export function GameOver({ game }: GameProps) {
  const [table, hasTable] = [open.table.value, !open.isGameOnly.value];
  return (
    <>
      <Title actions={<GameActions game={game} />}>{nameOf(game)}</Title>
      <Winners game={game} />
      <Calls game={game} />
      <Places game={game} />
      {table && mayBeCleared() && (
        <Button class="again" onTap={() => saveTable(table)}>
          {t("save-copy")} <small>{t("save-copy-hint")}</small>
        </Button>
      )}
      <Result game={game} />
      <GameDock
        game={game}
        over={
          <div class="buttons afterwards">
            {hasTable && described(game.kind).has_chips && game.counts && (
              <Button onTap={() => go("settle")}>{t("settle-up")}</Button>
            )}
            <Button onTap={() => askToExtend(game)}>{t("one-more-lap")}</Button>
            {hasTable && <Button onTap={() => go("start")}>{t("new-game")}</Button>}
          </div>
        }
      >
        <SameAgain game={game} isPrimary />
      </GameDock>
    </>
  );
}
