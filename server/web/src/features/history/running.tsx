// The games that are not finished, for a phone to choose its own among.

import { Hourglass } from "lucide-preact";
import type { GameSummary } from "../../api/types.ts";
import { backend, canPlay, chooseGame, holdings, open, shown } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, Item } from "../../ui/buttons.tsx";
import { Dock, Empty, Pending, Tag, Title } from "../../ui/layout.tsx";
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
    <li key={game.id} class="list">
      <Item
        look="leads"
        note={`${game.number}. ${nameOf(game)} · ${t("deals-done", { n: game.deals_done })}`}
        onTap={() => chooseGame(game.id)}
      >
        {listed(game.players)}
        {holdings.heldId(game.id) === shown.home.value && <Tag>{t("open-now")}</Tag>}
      </Item>
    </li>
  ));
  return (
    <>
      {lines.length ? (
        <ol class="panel list running-games">{lines}</ol>
      ) : (
        <Empty icon={Hourglass} title={t("none-running")}>
          {t("running-to-come")}
        </Empty>
      )}
      {!open.isGameOnly.value && (
        <Dock>
          <Button class="primary" onTap={() => (canPlay() ? go("start") : chooseGame(undefined))}>
            {t(canPlay() ? "new-game" : "all-games")}
          </Button>
        </Dock>
      )}
    </>
  );
}
