// One player's page: wins, chips over time, the record against each of the others, and their name.

import { useSignal } from "@preact/signals";
import { Pencil } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { AllTime, KindRecord, PlayerRecord } from "../../api/types.ts";
import type { Figures } from "../../backends/backend.ts";
import { knownNames } from "../../state/choices.ts";
import { backend, canPlay, names } from "../../state/engine.ts";
import { described, headingOf, nameOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { IconButton, Toggle } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Name, Note, Pending, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Undoable } from "../bin/undoable.tsx";
import { attempt } from "../common/questions.tsx";
import { Avatar } from "./avatar.tsx";
import { hasCome, reckon, seasonChoice } from "./chosen.ts";
import { FigureTable } from "./figure-table.tsx";
import { PeriodBar } from "./period.tsx";
import { rankingsOf } from "./records.tsx";
import { askToRename, isRenaming, type Join } from "./rename.ts";
import { Trend } from "./trend.tsx";

export function Player() {
  useLook("wide");
  const { player: asked = "" } = place.value;
  const [chosen] = seasonChoice();
  const answer = useRef<Figures<PlayerRecord>>({});
  if (!isRenaming.value) answer.current = reckon("players/record", chosen, { player: asked });
  const standings = reckon("standings", chosen, { order: "wins" });
  const { problem, isPartial } = answer.current;
  const data = hasCome(standings) ? answer.current.data : undefined;
  const player = data?.player ?? asked;

  const joined = useSignal<Join | undefined>(undefined);
  const note = (join?: Join) => {
    joined.value = join;
  };
  const join = joined.value;
  const rename = <IconButton icon={Pencil} label={t("rename-player")} onTap={() => askToRename(player, note)} />;
  return (
    <>
      <Title actions={canPlay() && rename}>
        <span class="row">
          <Avatar player={player} />
          <Name>{player}</Name>
        </span>
      </Title>
      {join && (
        <Undoable
          text={`${t("joined", { ...join })}.`}
          onUndo={() => backend.takeBackJoin(join.id).then(() => note())}
        />
      )}
      {isPartial && <Note>{t("partial-history")}</Note>}
      <PeriodBar title={t("player-record")} summary={data?.kinds.length ? data.summary : undefined} />
      {!data?.kinds.length && (
        <div class="panel">
          {data ? <p class="hint">{t("record-to-come", { player })}</p> : <Pending problem={problem} />}
        </div>
      )}
      {data?.kinds.map((record) => (
        <InOneGame player={player} all={standings.data} {...record} />
      ))}
      {data && canPlay() && <Guest {...data} />}
    </>
  );
}

function Guest({ player, guest }: PlayerRecord) {
  const setGuest = async (isGuest: boolean) => {
    await backend.setGuest(player, isGuest);
    if (isGuest) knownNames.value = knownNames.value.filter((name) => !names.same(name, player));
  };
  return (
    <div class="panel">
      <Toggle isOn={guest} onChange={(isGuest) => attempt(() => setGuest(isGuest), "guest")}>
        <span>
          {t("is-guest")} <small class="beneath">{t("guest-hint")}</small>
        </span>
      </Toggle>
    </div>
  );
}

function InOneGame({ player, all, ...record }: KindRecord & { player: string; all?: AllTime }) {
  const { kind, finished, wins, win_rate, games, rivals } = record;
  const title = headingOf(record);
  const name = nameOf({ kind, rules: { title } });
  const ranking = all && rankingsOf(all).find((it) => it.kind === kind && names.same(it.title, title));
  const figures = ranking?.rows.find((it) => it.player === player)?.figures;
  return (
    <section class="panel" aria-label={name}>
      <div class="row">
        <h2 class="told">
          <Name>{name}</Name>{" "}
          <small>{win_rate === null ? t("none-finished") : t("win-rate", { wins, n: finished })}</small>
        </h2>
        {win_rate !== null && <b class="figure win-rate">{`${win_rate}\u00a0%`}</b>}
      </div>
      <div class="split">
        <div class="stack">
          {described(kind).has_chips && <Trend player={player} games={games} />}
          {figures && (
            <dl class={classes("tallies", figures.length <= 4 && "few")}>
              {ranking.heads.map((head, at) => (
                <div>
                  <dt class="hint">{head}</dt>
                  <dd class="figure">{figures[at]}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
        {rivals.length > 0 && (
          <FigureTable
            heads={[t("against"), t("column-ahead"), t("column-level"), t("column-behind")]}
            rows={rivals.map(({ player, ahead, level, behind }) => [player, ahead, level, behind])}
          />
        )}
      </div>
    </section>
  );
}
