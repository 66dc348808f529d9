// The standings and the sheet.

import { Pencil } from "lucide-preact";
import type { Sheet, SheetRow, StruckDeal } from "../../api/types.ts";
import { canPlay, shown, views } from "../../state/engine.ts";
import { type HeldProps, nameOf, screensOf } from "../../state/kinds.ts";
import { go, place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Note, Pending, Tag, Title } from "../../ui/layout.tsx";
import { spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Calls, Payments } from "../common/calls.tsx";
import { hasRemarks, Remarks } from "../common/details.tsx";
import { Spreadsheet } from "../common/download.tsx";
import { Places } from "../common/scores.tsx";
import { GameDock } from "../play/bars.tsx";
import { Redo } from "../play/undo.tsx";
import { Cells, Marks, placeOf, stampOf, withDealer } from "./rows.tsx";
import { ScoreChart } from "./score-chart.tsx";

/** The calls that say why the sheet looks otherwise. */
const CHANGES = ["amended", "undone", "redone", "struck", "inserted", "restated"];

export function ScoreSheet({ game, held }: HeldProps) {
  const { data: sheet, problem } = views.sheet(held);
  const { UnderStandings } = screensOf(game.kind);
  const about = [nameOf(game), t("deals-done", { n: game.deals_done }), spokenDay(game.played_on)];
  return (
    <>
      <Title sub={about.join(" · ")} actions={canPlay() && <Redo game={game} />}>
        {t("nav-sheet")}
      </Title>
      {hasRemarks(game) && (
        <p class="hint">
          <Remarks game={game} />
        </p>
      )}
      {place.value.lapsed === game.seq && <Note role="alert">{t("sheet-changed")}</Note>}
      {shown.heard.value?.calls.some(({ code }) => CHANGES.includes(code)) && <Calls game={game} />}
      <Places game={game}>{UnderStandings && <UnderStandings game={game} />}</Places>
      {!sheet && <Pending problem={problem} />}
      {sheet && (sheet.rows.length > 0 || sheet.struck) && (
        <>
          {sheet.rows.length > 0 && (
            <div class="panel">
              <ScoreChart sheet={sheet} />
            </div>
          )}
          <h2>
            {t("deal-by-deal")} {canPlay() && <small>{t("sheet-hint")}</small>}
          </h2>
          <Lines sheet={sheet} />
          <Spreadsheet name={`${game.kind}-${game.number}.csv`} make={(separator) => views.csv(held, separator)} />
        </>
      )}
      {canPlay() && <GameDock game={game} />}
    </>
  );
}

/** The rows, newest first, with each struck deal where it stood. */
function Lines({ sheet }: { sheet: Sheet }) {
  const struck = [...(sheet.struck ?? [])];
  const struckBefore = (deal: number) => {
    const later = struck.findIndex(({ before }) => before > deal);
    return struck.splice(0, later < 0 ? struck.length : later).map((it) => <Struck sheet={sheet} deal={it} />);
  };
  const rows = sheet.rows.flatMap((row) => [...struckBefore(row.deal ?? 0), <Row sheet={sheet} row={row} />]);
  return (
    <ol class="sheet" aria-label={t("deal-by-deal")}>
      {[...rows, ...struckBefore(Number.POSITIVE_INFINITY)].reverse().map((line) => (
        <li>{line}</li>
      ))}
    </ol>
  );
}

function Struck({ sheet, deal }: { sheet: Sheet; deal: StruckDeal }) {
  return (
    <div class="panel aside">
      <span class="row">
        <span class="told">
          <s>{withDealer(deal)}</s>
          <Tag>{t("struck")}</Tag>
        </span>
        {canPlay() && (
          <Button class="put-back" onTap={() => go("struck", { stamp: stampOf(deal) })}>
            {t("put-back")}
          </Button>
        )}
      </span>
      <Cells kind={sheet.kind} players={sheet.players} changes={deal.changes} />
    </div>
  );
}

function Row({ sheet, row }: { sheet: Sheet; row: SheetRow }) {
  const isFinished = row.type === "deal";
  const content = (
    <>
      <span class="row">
        {row.deal && <b class="number">{row.deal}</b>}
        <span class="told">
          {row.text} {row.dealer && <small>{t("dealt", { dealer: row.dealer })}</small>}
          <Marks row={row} />
        </span>
        {isFinished && canPlay() && <Icon of={Pencil} />}
      </span>
      {row.type !== "seating" && (
        <Cells kind={sheet.kind} players={sheet.players} scores={row.scores} changes={row.changes} />
      )}
    </>
  );
  return isFinished ? (
    <Button class="panel" onTap={() => go("deal", placeOf(sheet, row.deal ?? 0))}>
      {content}
    </Button>
  ) : (
    <div class="panel aside">
      {content}
      {row.type === "open_deal" && <Payments row={row} />}
    </div>
  );
}
