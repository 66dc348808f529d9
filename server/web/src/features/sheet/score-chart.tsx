// The scores deal by deal, as a line for each player while they sit, with the name at its end.

import type { Sheet, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { LETTER, Level, rangeOf, WIDTH } from "../../ui/chart.tsx";
import { shortened } from "../../ui/short-names.ts";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { colourOf } from "../common/players.tsx";

const LINE_HEIGHT = 14;
const LONGEST_NAME = 10;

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
      run = [[step, score]];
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

const widest = (texts: string[]) => LETTER * Math.max(...texts.map((text) => [...text].length));

export function ScoreChart({ sheet }: { sheet: Sheet }) {
  const rows = sheet.rows.filter((row) => row.type === "deal" || row.payments.length);
  if (!rows.length) return null;
  const lines = sheet.players.flatMap((player) => {
    const runs = stretches(sheet, rows, player);
    const [step, last] = runs.flat().pop() ?? [];
    if (step === undefined || last === undefined) return [];
    return { player, runs, step, last, label: `${figure(last)} ${shortened(player, sheet.players, LONGEST_NAME)}` };
  });
  const [low, high] = rangeOf(lines.flatMap(({ runs }) => runs.flat().map(([, score]) => score)));
  const left = widest([figure(low), figure(high)]) + 6;
  const right = WIDTH - 12 - widest(lines.map(({ label }) => label));
  const bottom = Math.max(130, LINE_HEIGHT * lines.length + 10);
  const x = (step: number) => left + ((right - left) * step) / rows.length;
  const y = (score: number) => bottom - ((bottom - 10) * (score - low)) / (high - low);

  const start = sheet.starting_score;
  const isClear = [low, high].every((score) => Math.abs(y(score) - y(start)) > LINE_HEIGHT);
  const every = Math.ceil(rows.length / 8);
  let above = Number.NEGATIVE_INFINITY;
  const drawn = lines
    .sort((a, b) => b.last - a.last)
    .map(({ player, runs, step, last, label }, index) => {
      // Labels keep a line apart, and leave room for those below.
      above = Math.min(Math.max(y(last), above + LINE_HEIGHT), bottom - LINE_HEIGHT * (lines.length - index - 1));
      return (
        <g class={colourOf(player)}>
          {runs.map((run) => (
            <polyline points={run.map(([step, score]) => `${x(step)},${y(score)}`).join(" ")} />
          ))}
          <circle cx={x(step)} cy={y(last)} r={2.5} />
          {step === rows.length && <path class="leader" d={`M${right} ${y(last)}L${right + 10} ${above}`} />}
          <text x={right + 12} y={above + 4}>
            {label}
          </text>
        </g>
      );
    });
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${bottom + 22}`} role="img" aria-label={t("chart")}>
      {(isClear ? [low, start, high] : [low, high]).map((score) => (
        <Level y={y(score)} left={left} right={right} label={figure(score)} />
      ))}
      {rows.map(({ deal }, index) =>
        deal && deal % every === 0 ? (
          <text x={x(index + 1)} y={bottom + 16} text-anchor="middle">
            {deal}
          </text>
        ) : null,
      )}
      {drawn}
    </svg>
  );
}
