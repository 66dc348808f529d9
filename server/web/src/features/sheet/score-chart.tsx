// The scores deal by deal, as a line for each player while they sit, with their badge at its end.

import type { Sheet, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { rangeOf } from "../../ui/chart.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, colourOf } from "../common/players.tsx";

/** Everything is in hundredths of the plot, which is stretched to the room that the grid leaves. */
const FULL = 100;
/** A badge's height when the plot is at its lowest. */
const BADGE = 22;
const BADGES_IN_COLUMN = 5;
/** The share of the width that leads from the lines' ends to the badges. */
const LEAD = 4;

type Point = [step: number, score: number];

/** A player's stretches at the table. */
function stretches(sheet: Sheet, steps: SheetRow[], player: string): Point[][] {
  const runs: Point[][] = [];
  let sits = sheet.rows.find((row) => row.players.length)?.players.includes(player) ?? true;
  let run: Point[] | undefined;
  let [step, score] = [0, sheet.starting_score];
  for (const row of sheet.rows) {
    if (row.players.length) sits = row.players.includes(player);
    if (!sits) run = undefined;
    else if (!run) {
      // A latecomer's line begins where they do.
      run = [[step, row.type === "seating" ? (numberOf(row.scores, player) ?? score) : score]];
      runs.push(run);
    }
    score = numberOf(row.scores, player) ?? score;
    if (row === steps[step]) {
      step++;
      run?.push([step, score]);
    }
  }
  return runs;
}

export function ScoreChart({ sheet }: { sheet: Sheet }) {
  const moves = (row: SheetRow) => row.type !== "seating" && Object.values(row.changes).some(Boolean);
  const steps = sheet.rows.filter((row) => row.type === "deal" || moves(row));
  if (!steps.length) return null;
  const lines = sheet.players.map((player) => ({ player, runs: stretches(sheet, steps, player) }));
  const [low, high] = rangeOf(lines.flatMap(({ runs }) => runs.flat().map(([, score]) => score)));
  const x = (step: number) => ((FULL - LEAD) * step) / steps.length;
  const y = (score: number) => (FULL * (high - score)) / (high - low);

  const ends = lines
    .flatMap(({ player, runs }) => {
      const [step, score = 0] = runs.flat().pop() ?? [];
      return step === steps.length ? { player, end: y(score), top: 0 } : [];
    })
    .sort((one, other) => one.end - other.end);
  // Badges keep apart and leave room for those below. Many zigzag, in the same order.
  const columns = Math.ceil(ends.length / BADGES_IN_COLUMN);
  const apart = BADGE / columns;
  ends.forEach((it, index) => {
    const highest = index ? ends[index - 1].top + apart : 0;
    it.top = Math.min(Math.max(it.end, highest), FULL - apart * (ends.length - 1 - index));
  });

  const start = sheet.starting_score;
  const isClear = [low, high].every((score) => Math.abs(y(score) - y(start)) > BADGE);
  return (
    <div class="score-chart" role="img" aria-label={t("chart")} style={{ "--columns": columns }}>
      <div class="axis figure" style={{ width: `${Math.max(figure(low).length, figure(high).length)}ch` }}>
        {(isClear ? [high, start, low] : [high, low]).map((score) => (
          <span style={{ top: `${y(score)}%` }}>{figure(score)}</span>
        ))}
      </div>
      <div class="plot">
        <svg viewBox={`0 0 ${FULL} ${FULL}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="start" d={`M0 ${y(start)}H${FULL - LEAD}`} />
          {lines.flatMap(({ player, runs }) =>
            runs.map((run) => (
              <polyline
                class={colourOf(player)}
                points={run.map(([step, score]) => `${x(step)},${y(score)}`).join(" ")}
              />
            )),
          )}
          {ends.map(({ player, end, top }) => (
            <path class={colourOf(player)} d={`M${FULL - LEAD} ${end}L${FULL} ${top}`} />
          ))}
        </svg>
      </div>
      <div class="ends">
        {ends.map(({ player, top }, index) => (
          <span key={player} style={{ top: `${top}%`, "--column": index % columns }}>
            <Badge player={player} />
          </span>
        ))}
      </div>
    </div>
  );
}
