// The games that are not finished, for a phone to choose its own among.

import type { GameSummary } from "../../api/types.ts";
import { backend, canPlay, chooseGame, holdings, open, shown } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note, Pending, Tag, Title } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

export function RunningGames() {
  const { data, problem } = open.isGameOnly.value ? { data: { games: [] }, problem: undefined } : backend.games(1);
  return (
    <>
      <Title sub={t("choose-game-hint")}>{t("choose-game")}</Title>
      {data ? <Choices latest={data.games} /> : <Pending problem={problem} />}
    </>
  );
}

function Choices({ latest }: { latest: GameSummary[] }) {
  const { running } = open.lists.value;
  const others = latest.filter(
    ({ number, phase }) => phase !== "finished" && !running.some((it) => it.number === number),
  );
  const lines = [...running, ...others].map((game) => (
    <li class="row">
      <Button class="game" onTap={() => chooseGame(game.id)}>
        <b>
          {listed(game.players)}
          {holdings.heldId(game.id) === shown.home.value && <Tag>{t("open-now")}</Tag>}
        </b>{" "}
        <small>{`${game.number}. ${nameOf(game)} · ${t("deals-done", { n: game.deals_done })}`}</small>
      </Button>
    </li>
  ));
  return (
    <>
      {lines.length ? <ol class="panel list">{lines}</ol> : <Note>{t("none-running")}</Note>}
      {!open.isGameOnly.value && (
        <Button onTap={() => (canPlay() ? go("start") : chooseGame(undefined))}>
          {t(canPlay() ? "new-game" : "all-games")}
        </Button>
      )}
    </>
  );
}
