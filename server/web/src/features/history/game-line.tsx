// A game in a list, with what tells it from the others.

import { Hourglass, Minus } from "lucide-preact";
import type { GameSummary } from "../../api/types.ts";
import { holdings, shown } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { listed, spokenDay, timeOf } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { hasRemarks, Remarks } from "../common/details.tsx";
import { Avatar } from "../season/avatar.tsx";

/** From a day's midnight to the end of its evening. */
const HOURS = 30;

/** The time of a game that was entered on another day says nothing. */
function began({ created_at, played_on }: GameSummary): string | false {
  const hours = (Date.parse(created_at) - Date.parse(`${played_on}T00:00`)) / 3_600_000;
  return hours >= 0 && hours < HOURS && timeOf(created_at);
}

/** It leads to the game's sheet. */
export function GameLine({ game, isDated }: { game: GameSummary; isDated?: boolean }) {
  const { number, played_on, winners, players, deals_done } = game;
  const [id, isOver] = [holdings.heldId(game.id), game.phase === "finished"];
  const facts = [`${number}. ${nameOf(game)}`, isDated && spokenDay(played_on), began(game)];
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : t("no-winner");
  return (
    <Button class="item game-line" onTap={() => go("sheet", { game: id === shown.home.value ? undefined : id })}>
      {winners.length ? (
        <Avatar player={winners[0]} />
      ) : (
        <span class="unwon">
          <Icon of={isOver ? Minus : Hourglass} />
        </span>
      )}
      <span class="told">
        <small data-testid="game-title">{facts.filter(Boolean).join(" · ")}</small>{" "}
        <span data-testid="remark">
          <b>{isOver ? outcome : t("not-finished")}</b>{" "}
          <span class="hint">{`· ${t("deals-done", { n: deals_done })}`}</span>
        </span>{" "}
        <small class="clamped">{listed(players)}</small>{" "}
        {hasRemarks(game) && (
          <small class="clamped noted" data-testid="remark">
            <Remarks game={game} />
          </small>
        )}
      </span>
    </Button>
  );
}
