// The Season tab: what is owed, the standings over time, the players and the latest games.

import { CalendarDays, Download, Trophy } from "lucide-preact";
import type { Order } from "../../../generated/referee.js";
import type { AllTime, GameSummary } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, open } from "../../state/engine.ts";
import { go } from "../../state/navigation.ts";
import { Button, IconButton, Item } from "../../ui/buttons.tsx";
import { Empty, Name, Note, Panel, Pending, Section, Tag, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Spreadsheet } from "../common/download.tsx";
import { Cancel } from "../common/questions.tsx";
import { GameLine } from "../history/game-line.tsx";
import { useOwed } from "../settling/owed.ts";
import { OwedCard } from "../settling/owed-card.tsx";
import { Avatar } from "./avatar.tsx";
import { askedFor, EVERY_GAME, hasCome, reckon, seasonChoice } from "./chosen.ts";
import { useOnceTrue } from "./once-true.ts";
import { PeriodBar } from "./period.tsx";
import { Records } from "./records.tsx";

const LATEST = 3;

const showPlayer = (player: string) => go("player", { player });

export function Season() {
  useLook("wide");
  const [chosen] = seasonChoice();
  const [{ order }, change] = draft<{ order: Order }>("order", "", { order: "wins" }, ANY_VISIT);
  const standings = reckon("standings", chosen, { order });
  const [owed, everyone, list] = [useOwed(EVERY_GAME), backend.season("standings", {}), backend.games(1)];
  // All at once, so that no button moves under a finger.
  const isShown = useOnceTrue(owed.hasCome && [standings, everyone, list].every(hasCome));
  const counted = standings.data?.games ? standings.data : undefined;
  const askForFile = () =>
    ask(t("season"), () => (
      <>
        <Spreadsheet
          name="kortbord-standings.csv"
          make={(separator) => backend.csv({ ...askedFor(chosen), order, separator })}
        />
        <Cancel />
      </>
    ));
  const title = (
    <Title
      sub={open.table.value?.name}
      actions={isShown && counted && <IconButton icon={Download} label={t("spreadsheet")} onTap={askForFile} />}
    >
      {t("nav-season")}
    </Title>
  );
  if (!isShown) return [title, <Pending />];
  if (list.data?.games.length === 0 && !owed.latest && !list.isPartial) {
    return [
      title,
      <Empty icon={Trophy} title={t("season-empty")}>
        {t("season-to-come")}
      </Empty>,
    ];
  }
  return (
    <>
      {title}
      {standings.isPartial && <Note>{t("partial-history")}</Note>}
      <OwedCard owed={owed} />
      <PeriodBar title={t("standings")} summary={counted?.summary} />
      {counted ? (
        <Records all={counted} order={order} onOrder={(order) => change({ order })} onPick={showPlayer} />
      ) : (
        <div class="panel">
          {standings.data ? (
            <p class="hint">{chosen.scope === "all" ? t("standings-to-come") : standings.data.summary}</p>
          ) : (
            <Pending problem={standings.problem} />
          )}
        </div>
      )}
      <div class="split">
        {everyone.data && <Players {...everyone.data} />}
        <LatestGames games={list.data?.games.slice(0, LATEST) ?? []} />
      </div>
    </>
  );
}

function Players({ players, guests }: AllTime) {
  if (!players.length && !guests.length) return null;
  return (
    <Section title={t("players")}>
      <div class="pills">
        {[...players, ...guests].map((player) => (
          <Button key={player} class="pill regular" onTap={() => showPlayer(player)}>
            <Avatar player={player} />
            <Name>{player}</Name>
            {guests.includes(player) && <Tag>{t("guest")}</Tag>}
          </Button>
        ))}
      </div>
    </Section>
  );
}

function LatestGames({ games }: { games: GameSummary[] }) {
  return (
    <Panel title={t("latest-games")} look="list">
      {games.map((game) => (
        <GameLine key={game.id} game={game} isDated />
      ))}
      <Item class="item leads to-history" icon={CalendarDays} note={t("history-hint")} onTap={() => go("history")}>
        {t("history")}
      </Item>
    </Panel>
  );
}
