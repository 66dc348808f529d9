// The game as it ended, and what may come next.

import { Download, Share } from "lucide-preact";
import { mayBeCleared } from "../../device/lasting.ts";
import { open, referee } from "../../state/engine.ts";
import { described, type GameProps, screensOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, IconButton, Item } from "../../ui/buttons.tsx";
import { Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Calls, Result } from "../common/calls.tsx";
import { GameActions, GameDock } from "../play/bars.tsx";
import { SameAgain } from "../start/same-again.tsx";
import { saveTable } from "../tables/save-table.ts";
import { Ending, summaryOf } from "./ending.tsx";

export function OverHeading({ game }: GameProps) {
  const actions = (
    <>
      {game.recap && !referee.unfit.value && (
        <IconButton
          class="plain square to-picture"
          icon={Share}
          label={t("share-result")}
          onTap={() => go("picture")}
        />
      )}
      <GameActions game={game} />
    </>
  );
  return (
    <Title sub={<span class="clamped one-line">{summaryOf(game)}</span>} actions={actions}>
      {t("game-over")}
    </Title>
  );
}

/** A result that is only figures reads better on the sheet. */
export function LastDeal({ game }: GameProps) {
  return described(game.kind).has_chips || screensOf(game.kind).ResultMark ? <Result game={game} /> : null;
}

export function GameOver({ game }: GameProps) {
  const table = open.table.value;
  const canSettle = !open.isGameOnly.value && described(game.kind).has_chips && game.counts && game.deals_done > 0;
  const afterwards = (
    <div class="afterwards">
      <LastDeal game={game} />
      {canSettle && <Button onTap={() => go("settle")}>{t("settle-up")}</Button>}
    </div>
  );
  return (
    <>
      <OverHeading game={game} />
      <Ending game={game} />
      <Calls game={game} />
      {table && mayBeCleared() && (
        <div class="panel list keep-a-copy">
          <Item icon={Download} note={t("save-copy-hint")} onTap={() => saveTable(table)}>
            {t("save-copy")}
          </Item>
        </div>
      )}
      <GameDock game={game} over={afterwards}>
        <SameAgain game={game} isPrimary />
      </GameDock>
    </>
  );
}
