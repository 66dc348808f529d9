// The table over time: its games, its names and its file.

import { useSignal } from "@preact/signals";
import { Pencil, Trash } from "lucide-preact";
import { troubleOf } from "../../api/refusal.ts";
import type { GameSummary } from "../../api/types.ts";
import { knownNames } from "../../state/choices.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, canPlay, holdings, names, open, shown } from "../../state/engine.ts";
import { go, place, redirect } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Name, Note, Panel, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Undoable } from "../bin/undoable.tsx";
import { hasRemarks, outcomeOf, Remarks, titleOf } from "../common/details.tsx";
import { askFirst, askText, attempt } from "../common/questions.tsx";

export function History() {
  const [{ pages }, change] = draft("games", `${shown.home.value}`, { pages: 1 }, ANY_VISIT);
  const [season, list] = [backend.season("standings", {}), backend.games(pages)];
  const players = season.data ? [...season.data.players, ...season.data.guests] : [];
  // All at once, so that no button moves under a finger.
  const hasCome = [season, list].every(({ data, problem }) => data || problem);
  return (
    <>
      <Title sub={open.table.value?.name}>{t("history")}</Title>
      {hasCome ? (
        <>
          {season.isPartial && <Note>{t("partial-history")}</Note>}
          <Panel title={t("games")}>
            {list.data ? <Games games={list.data.games} /> : <Pending problem={list.problem} />}
            {list.data && list.data.next !== null && (
              <Button onTap={() => change({ pages: pages + 1 })}>{t("older-games")}</Button>
            )}
          </Panel>
          {canPlay() && players.length > 0 && <Renames players={players} />}
        </>
      ) : (
        <Pending />
      )}
    </>
  );
}

/** A game that is deleted here keeps its line, so that the next one does not slide under the finger. */
function Games({ games }: { games: GameSummary[] }) {
  const deleted = useSignal<GameSummary[]>([]);
  const isListed = (game: GameSummary) => games.some(({ id }) => id === game.id);
  const remove = async (game: GameSummary) => {
    // The live stream may drop the game from the list before the reply comes.
    deleted.value = [...deleted.value.filter(({ id }) => id !== game.id), game];
    await backend.deleteGame(game.id);
    if (place.value.screen === "history") redirect("history", { game: undefined });
  };
  const gone = deleted.value.filter((game) => !isListed(game));
  const lines = [...games, ...gone].sort((one, other) => other.number - one.number);
  if (!lines.length) return <p class="hint">{t("no-games")}</p>;
  return (
    <ol class="list">
      {lines.map((game) => (
        <li key={game.id} class="deletable">
          <GameLine
            game={game}
            isGone={gone.includes(game)}
            onDelete={() => attempt(() => remove(game), `delete ${game.id}`)}
          />
          {gone.includes(game) && (
            <Undoable text={t("game-binned", { number: game.number })} onUndo={() => backend.restoreGame(game.id)} />
          )}
        </li>
      ))}
    </ol>
  );
}

function GameLine({ game, isGone, onDelete }: { game: GameSummary; isGone: boolean; onDelete: () => unknown }) {
  const id = holdings.heldId(game.id);
  return (
    <div class={classes("row", isGone && "gone")}>
      <Button class="game" onTap={() => go("sheet", { game: id === shown.home.value ? undefined : id })}>
        <b>{titleOf(game)}</b> <small>{outcomeOf(game)}</small>{" "}
        {hasRemarks(game) && (
          <small class="clamped">
            <Remarks game={game} />
          </small>
        )}
      </Button>
      {canPlay() && <IconButton icon={Trash} label={t("delete-game", { number: game.number })} onTap={onDelete} />}
    </div>
  );
}

interface Join {
  id: string;
  from: string;
  to: string;
}

function askToRename(from: string, onJoined: (join: Join) => void): void {
  const rename = async (to: string, mayJoin: boolean) => {
    const { join } = await backend.rename(from, to, mayJoin);
    knownNames.value = names.distinct(knownNames.value.map((name) => (name === from ? to : name)));
    if (join) onJoined({ id: join, from, to });
  };
  const save = (to: string) =>
    rename(to, false).catch((error) => {
      if (troubleOf(error).code !== "would_join") throw error;
      askFirst({ title: t("join-question", { from, to }), text: t("join-hint", { to }), yes: t("join-names") }, () =>
        attempt(() => rename(to, true)),
      );
    });
  askText(
    { title: t("rename-question", { player: from }), label: t("name"), value: from, hint: t("rename-hint") },
    save,
  );
}

function Renames({ players }: { players: string[] }) {
  const joined = useSignal<Join | undefined>(undefined);
  const note = (join?: Join) => {
    joined.value = join;
  };
  const join = joined.value;
  return (
    <Panel title={t("rename-player")}>
      <div class="pills">
        {players.map((player) => (
          <Button class="pill" onTap={() => askToRename(player, note)}>
            <Name>{player}</Name>
            <Icon of={Pencil} />
          </Button>
        ))}
      </div>
      {join && (
        <Undoable
          text={`${t("joined", { ...join })}.`}
          onUndo={() => backend.takeBackJoin(join.id).then(() => note())}
        />
      )}
    </Panel>
  );
}
