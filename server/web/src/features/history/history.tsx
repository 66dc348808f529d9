// The table's games, day by day.

import { useSignal } from "@preact/signals";
import { CalendarDays, Trash } from "lucide-preact";
import type { GameSummary } from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, canPlay, open, shown } from "../../state/engine.ts";
import { place, redirect } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Empty, Note, Pending, Title, useLook } from "../../ui/layout.tsx";
import { spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Undoable } from "../bin/undoable.tsx";
import { attempt } from "../common/questions.tsx";
import { GameLine } from "./game-line.tsx";

export function History() {
  useLook("wide");
  const [{ pages }, change] = draft("games", `${shown.home.value}`, { pages: 1 }, ANY_VISIT);
  const { data, problem, isPartial } = backend.games(pages);
  return (
    <>
      <Title sub={open.table.value?.name}>{t("history")}</Title>
      {isPartial && <Note>{t("partial-history")}</Note>}
      {data ? <Days games={data.games} /> : <Pending problem={problem} />}
      {data && data.next !== null && <Button onTap={() => change({ pages: pages + 1 })}>{t("older-games")}</Button>}
    </>
  );
}

function byDay(games: GameSummary[]): [day: string, games: GameSummary[]][] {
  const days = new Map<string, GameSummary[]>(games.map(({ played_on }) => [played_on, []]));
  for (const game of games) days.get(game.played_on)?.push(game);
  return [...days];
}

/** A game that is deleted here keeps its line, so that the next one does not slide under the finger. */
function Days({ games }: { games: GameSummary[] }) {
  const deleted = useSignal<{ game: GameSummary; at: number }[]>([]);
  const gone = deleted.value.filter(({ game }) => games.every(({ id }) => id !== game.id));
  const lines = [...games];
  for (const { game, at } of gone.sort((one, other) => one.at - other.at)) lines.splice(at, 0, game);
  const remove = async (game: GameSummary) => {
    // The live stream may drop the game from the list before the reply comes.
    deleted.value = [...deleted.value.filter((it) => it.game.id !== game.id), { game, at: lines.indexOf(game) }];
    await backend.deleteGame(game.id);
    if (place.value.screen === "history") redirect("history", { game: undefined });
  };
  if (!lines.length) {
    return (
      <Empty icon={CalendarDays} title={t("season-empty")}>
        {t("history-to-come")}
      </Empty>
    );
  }
  return (
    <section class="stack" aria-label={t("games")}>
      {byDay(lines).map(([day, ofDay]) => (
        <div key={day} class="section">
          <h2 class="day-heading">{spokenDay(day, "full")}</h2>
          <ol class="panel list day-of-games">
            {ofDay.map((game) => (
              <Line key={game.id} game={game} isGone={!games.includes(game)} remove={remove} />
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

interface LineProps {
  game: GameSummary;
  isGone: boolean;
  remove: (game: GameSummary) => unknown;
}

function Line({ game, isGone, remove }: LineProps) {
  const { id, number } = game;
  const onTap = () => attempt(() => remove(game), `delete ${id}`);
  return (
    <li>
      <div class={classes("row", isGone && "gone")}>
        <GameLine game={game} />
        {canPlay() && <IconButton icon={Trash} label={t("delete-game", { number })} onTap={onTap} />}
      </div>
      {isGone && <Undoable text={t("game-binned", { number })} onUndo={() => backend.restoreGame(id)} />}
    </li>
  );
}
