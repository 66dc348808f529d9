// Starts a game: after a question if another is unfinished, and at a new table if there is none.

import { batch } from "@preact/signals";
import type { Game, NewGame } from "../../api/types.ts";
import { askToLast } from "../../device/lasting.ts";
import { knownNames } from "../../state/choices.ts";
import { ask } from "../../state/dialog.ts";
import { disputes, entries, holdings, names, open, records, shown, views } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { leaveGame } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { dealOf, isOpen } from "../common/deals.ts";
import { answer, attempt, Cancel, whenReady } from "../common/questions.tsx";
import { makeTable } from "../tables/make-table.ts";

const REMEMBERED_NAMES = 24;

/** Acts once the phone has the referee, and the game that it is in. */
export const whenAbleToStart = (act: () => unknown): void =>
  whenReady(
    () => attempt(act),
    () => !open.glimpse.value,
  );

/** The phone's game, if it has results but no end, and one of `players` is in it. */
function unfinished({ players, played_on }: NewGame): Game | undefined {
  const held = records.game(shown.home.value ?? "");
  const game = held && !disputes.in(held) ? views.game(held).game : undefined;
  // Other people, or a game from paper, are no reason to end it.
  const isNext = !played_on && !shown.isGuess.value && game?.players.some((own) => names.among(players, own));
  return game && isNext && game.phase !== "finished" && game.deals_done > 0 ? game : undefined;
}

/** For within `whenAbleToStart`. */
export function startGame(game: NewGame, onStarted?: () => void): void {
  const begin = (toFinish?: Game) =>
    batch(() => {
      const players = names.distinct(game.players);
      entries.startGame(`${open.id}`, { ...game, players });
      askToLast();
      const regulars = players.filter((player) => !names.among(holdings.guestsAt(open.id), player));
      knownNames.value = names.distinct([...regulars, ...knownNames.value]).slice(0, REMEMBERED_NAMES);
      onStarted?.();
      leaveGame();
      if (toFinish && isOpen(toFinish)) entries.record(toFinish, { type: "void" });
      if (toFinish) entries.record(toFinish, { type: "finish" });
    });
  const last = unfinished(game);
  if (!last) return void attempt(() => (open.table.value ? begin() : makeTable({}, () => begin())), "start");

  const choose = answer((finishes: boolean) => attempt(() => begin(finishes ? unfinished(game) : undefined), "start"));
  ask(t("unfinished-question"), () => (
    <>
      <p>
        <b>{listed(last.players)}</b>
      </p>
      <p>{t("unfinished-hint", { game: nameOf(last), n: last.deals_done })}</p>
      {isOpen(last) && <p>{t("unfinished-deal", { deal: dealOf(last) })}</p>}
      <Button class="primary" onTap={() => choose(true)}>
        {t("finish-and-start")}
      </Button>
      <Button onTap={() => choose(false)}>{t("leave-and-start")}</Button>
      <Cancel />
    </>
  ));
}
