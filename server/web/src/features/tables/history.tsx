// The table over time: its games, its names and its file.

import { Pencil, Trash } from "lucide-preact";
import { troubleOf } from "../../api/refusal.ts";
import type { GameSummary } from "../../api/types.ts";
import { ALONE } from "../../device/host.ts";
import { knownNames } from "../../state/choices.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, canPlay, forgetTables, holdings, names, open, shown } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { go, redirect } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Name, Note, Panel, Pending, Title } from "../../ui/layout.tsx";
import { listed, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { hasRemarks, Remarks } from "../common/details.tsx";
import { askGravely, askText, isBusy } from "../common/questions.tsx";
import { saveTable } from "./save-table.ts";

export function History() {
  const [{ pages }, change] = draft("games", `${shown.home.value}`, { pages: 1 }, ANY_VISIT);
  const [season, list] = [backend.season("standings", {}), backend.games(pages)];
  const players = season.data ? [...season.data.players, ...season.data.guests] : [];
  // All at once, so that no button moves under a finger.
  const hasCome = [season, list].every(({ data, problem }) => data || problem);
  const games = list.data?.games.map((game) => <GameLine game={game} />);
  return (
    <>
      <Title sub={open.table.value?.name}>{t("history")}</Title>
      {hasCome ? (
        <>
          {season.isPartial && <Note>{t("partial-history")}</Note>}
          <Panel title={t("games")}>
            {!games && <Pending problem={list.problem} />}
            {games && (games.length ? <ol class="list">{games}</ol> : <p class="hint">{t("no-games")}</p>)}
            {list.data && list.data.next !== null && (
              <Button onTap={() => change({ pages: pages + 1 })}>{t("older-games")}</Button>
            )}
          </Panel>
          {canPlay() && players.length > 0 && <Renames players={players} />}
          <ThisTable />
        </>
      ) : (
        <Pending />
      )}
    </>
  );
}

function GameLine({ game }: { game: GameSummary }) {
  const { id, number, played_on, phase, winners, players, deals_done } = game;
  const title = `${nameOf(game)}, ${spokenDay(played_on)}`;
  const otherwise = phase === "finished" ? t("no-winner") : listed(players);
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : otherwise;
  const show = () => go("sheet", { game: holdings.heldId(id) === shown.home.value ? undefined : holdings.heldId(id) });
  const remove = async () => {
    await backend.deleteGame(id);
    redirect("history", { game: undefined });
  };
  const label = t("delete-game", { number });
  const askToDelete = () => askGravely(`${label}?`, t("delete-game-hint", { title }), t("delete"), remove);
  return (
    <li class="row">
      <Button class="game" onTap={show}>
        <b>{`${number}. ${title}`}</b> <small>{`${outcome} · ${t("deals-done", { n: deals_done })}`}</small>{" "}
        {hasRemarks(game) && (
          <small class="clamped">
            <Remarks game={game} />
          </small>
        )}
      </Button>
      {canPlay() && <IconButton icon={Trash} label={label} onTap={askToDelete} />}
    </li>
  );
}

function askToRename(from: string): void {
  const rename = async (to: string, join: boolean) => {
    await backend.rename(from, to, join);
    knownNames.value = names.distinct(knownNames.value.map((name) => (name === from ? to : name)));
  };
  const save = (to: string) =>
    rename(to, false).catch((error) => {
      if (troubleOf(error).code !== "would_join") throw error;
      askGravely(t("join-question", { from, to }), t("join-hint", { to }), t("join-names"), () => rename(to, true));
    });
  askText(
    { title: t("rename-question", { player: from }), label: t("name"), value: from, hint: t("rename-hint") },
    save,
  );
}

function Renames({ players }: { players: string[] }) {
  return (
    <Panel title={t("rename-player")}>
      <div class="pills">
        {players.map((player) => (
          <Button class="pill" onTap={() => askToRename(player)}>
            <Name>{player}</Name>
            <Icon of={Pencil} />
          </Button>
        ))}
      </div>
    </Panel>
  );
}

function ThisTable() {
  const table = open.table.value;
  if (!table) return null;
  const askName = () =>
    askText({ title: t("rename-table"), label: t("name"), value: table.name ?? "" }, (name) => backend.name(name));
  const askToDelete = () =>
    askGravely(
      t("delete-table-question"),
      t(ALONE ? "delete-own-table-hint" : "delete-table-hint"),
      t("delete"),
      async () => {
        await backend.deleteTable();
        forgetTables(({ id }) => id === table.id, table);
      },
    );
  return (
    <Panel title={t("this-table")}>
      <div class="list">
        {canPlay() && (
          <Button class="item" onTap={askName}>
            {t("rename-table")}
          </Button>
        )}
        <Button class="item" onTap={() => saveTable(table)}>
          {t(isBusy("export") ? "exporting" : "export-table")}
        </Button>
        {canPlay() && (
          <Button class="item grave" onTap={askToDelete}>
            {t("delete-table")}
          </Button>
        )}
      </div>
    </Panel>
  );
}
