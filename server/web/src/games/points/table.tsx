// The table between two deals: how it stands, the last deals, and the way to the next points.

import type { Game, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { Calls } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { isHeld } from "../../features/common/entering.tsx";
import { Badge } from "../../features/common/players.tsx";
import { Scores } from "../../features/common/scores.tsx";
import { askToFinish } from "../../features/corrections/questions.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { shown, views } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

const DEALS_SHOWN = 3;
/** With more, the tiles need the room. They show the last deal anyway. */
const FEW = 6;

/** How many tiles stand side by side on a phone. */
export const abreast = (players: number): number => (players > FEW ? 4 : players === 2 || players === 4 ? 2 : 3);

export function Table({ game }: GameProps) {
  const { length } = game.players;
  const canFinish = !game.deals_total && game.points?.ends_at === null && !isOpen(game) && game.deals_done > 0;
  return (
    <>
      <Heading game={game} />
      <div
        class={classes("points-table", length > FEW && "of-a-crowd", length === 2 && "of-two")}
        style={{ "--abreast": abreast(length) }}
      >
        <Scores game={game} />
        {length <= FEW && <LastDeals game={game} />}
      </div>
      <div class="points-aside">
        <Calls game={game} otherwise={game.points?.goal} />
        {canFinish && (
          <Button class="plain" onTap={() => askToFinish(game)}>
            {t("finish-game")}
          </Button>
        )}
      </div>
      <GameDock game={game}>
        <Button class="primary" onTap={() => go("end", { deal: dealOf(game) })}>
          {t("enter-points")}
        </Button>
      </GameDock>
    </>
  );
}

function rowsOf(game: Game): SheetRow[] {
  const held = shown.held.value;
  return (held && isHeld(game) && views.sheet(held).data?.rows) || (game.last_deal ? [game.last_deal] : []);
}

/** It has all its rows from the start, so that nothing moves as they fill. */
function LastDeals({ game }: GameProps) {
  const [rows, first] = [rowsOf(game), Math.max(1, game.deals_done - DEALS_SHOWN + 1)];
  const line = (deal: number) => {
    const points = rows.find((row) => row.deal === deal)?.points;
    const figures = game.players.map((player) => numberOf(points, player));
    return (
      <tr class={classes(deal === game.deals_done && "latest")}>
        <th scope="row">{deal}</th>
        {figures.map((n) => (
          <td>{n === undefined ? "·" : figure(n)}</td>
        ))}
      </tr>
    );
  };
  return (
    <table class="last-deals" aria-label={t("last-deals")}>
      <thead>
        <tr>
          <th scope="col">{t("deal-column")}</th>
          {game.players.map((player) => (
            <th scope="col">
              <Badge player={player} />
              <span class="unseen">{player}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{Array.from({ length: DEALS_SHOWN }, (_, at) => line(first + at))}</tbody>
    </table>
  );
}
