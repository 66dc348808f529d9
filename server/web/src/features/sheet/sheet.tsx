// The Sheet tab: the chart and the grid.

import { ListOrdered, Share, Table2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ask } from "../../state/dialog.ts";
import { canPlay, shown, views } from "../../state/engine.ts";
import { type GameProps, type HeldProps, nameOf, screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Empty, Note, Pending, Title, useLook } from "../../ui/layout.tsx";
import { spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Calls } from "../common/calls.tsx";
import { hasRemarks, Remarks } from "../common/details.tsx";
import { Spreadsheet } from "../common/download.tsx";
import { Close } from "../common/questions.tsx";
import { Standings } from "../common/scores.tsx";
import { GameDock } from "../play/bars.tsx";
import { Redo } from "../play/undo.tsx";
import { Grid } from "./grid.tsx";
import { ScoreChart } from "./score-chart.tsx";

/** A dialog that follows the game for as long as it is open. */
function show(title: string, body: (shown: HeldProps) => ComponentChildren): void {
  ask(title, () => {
    const [game, held] = [shown.game.value, shown.held.value];
    return (
      <>
        {game && held && body({ game, held })}
        <Close />
      </>
    );
  });
}

const showStandings = () =>
  show(t("standings"), ({ game }) => {
    const { UnderStandings } = screensOf(game.kind);
    return <Standings game={game}>{UnderStandings && <UnderStandings game={game} />}</Standings>;
  });

const share = () =>
  show(t("share-sheet"), ({ game, held }) => (
    <Spreadsheet name={`${game.kind}-${game.number}.csv`} make={(separator) => views.csv(held, separator)} />
  ));

export function ScoreSheet({ game, held }: HeldProps) {
  useLook("wide");
  const { data: sheet, problem } = views.sheet(held);
  const isFilled = Boolean(sheet && (sheet.rows.length > 0 || sheet.struck));
  const actions = (
    <>
      {canPlay() && <Redo game={game} />}
      <IconButton icon={ListOrdered} label={t("standings")} onTap={showStandings} />
      <IconButton icon={Share} label={t("share-sheet")} disabled={!isFilled} onTap={share} />
    </>
  );
  const legend = (
    <div class="sheet-legend">
      <Calls game={game} otherwise={isFilled ? t(canPlay() ? "sheet-hint" : "sheet-hint-watching") : ""} />
    </div>
  );
  return (
    <>
      <Title sub={<About game={game} />} actions={actions}>
        {t("nav-sheet")}
      </Title>
      {hasRemarks(game) && (
        <p class="hint sheet-remarks">
          <Remarks game={game} />
        </p>
      )}
      {place.value.lapsed === game.seq && <Note role="alert">{t("sheet-changed")}</Note>}
      {!sheet ? (
        <Pending problem={problem} />
      ) : isFilled ? (
        <>
          <ScoreChart sheet={sheet} />
          <Grid game={game} held={held} sheet={sheet} />
        </>
      ) : (
        <Empty icon={Table2} title={t("no-deals-yet")}>
          {t("sheet-to-come")}
        </Empty>
      )}
      {canPlay() ? <GameDock game={game}>{legend}</GameDock> : legend}
    </>
  );
}

function About({ game }: GameProps) {
  const about = [nameOf(game), t("deals-done", { n: game.deals_done }), spokenDay(game.played_on)];
  return <span class="clamped one-line">{about.join(" · ")}</span>;
}
