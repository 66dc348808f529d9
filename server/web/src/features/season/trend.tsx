// A player's chips over time.

import type { KindRecord } from "../../api/types.ts";
import { rangeOf } from "../../ui/chart.tsx";
import { signed, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { steadyColour } from "./avatar.tsx";

const WIDTH = 340;
/** A wide font's digit, at a chart's size. */
const LETTER = 7.8;
const [TOP, BOTTOM] = [10, 110];
/** With more games than this, their dots would run together. */
const MOST_DOTS = 40;

/** The total from nothing, and after each game. */
export function Trend({ player, games }: { player: string } & Pick<KindRecord, "games">) {
  const totals = [0, ...games.map(({ total }) => total)];
  const [low, high] = rangeOf(totals);
  const [first, last] = [games[0], games[games.length - 1]];
  const left = LETTER * Math.max(signed(low).length, signed(high).length) + 6;
  const right = WIDTH - LETTER * signed(last.total).length - 8;
  const x = (step: number) => left + ((right - left) * step) / games.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const line = totals.map((total, step) => `${x(step)},${y(total)}`).join(" ");
  // Zero is drawn, and a label that would lie on it is not.
  const levels = [...new Set([0, low, high])].filter((level) => !level || Math.abs(y(level) - y(0)) > 12);
  return (
    <svg
      class="trend"
      viewBox={`0 0 ${WIDTH} ${BOTTOM + 22}`}
      role="img"
      aria-label={`${t("chips-over-time")}: ${signed(last.total)}`}
    >
      {levels.map((level) => (
        <Level y={y(level)} left={left} right={right} label={signed(level)} />
      ))}
      <text x={left} y={BOTTOM + 18}>
        {spokenDay(first.played_on)}
      </text>
      {last.played_on !== first.played_on && (
        <text x={right} y={BOTTOM + 18} text-anchor="end">
          {spokenDay(last.played_on)}
        </text>
      )}
      <g class={steadyColour(player)}>
        <polygon points={`${line} ${right},${y(0)}`} />
        <polyline points={line} />
        {games.length <= MOST_DOTS && games.map(({ total }, at) => <circle cx={x(at + 1)} cy={y(total)} r={2.5} />)}
        <text x={right + 8} y={y(last.total) + 4}>
          {signed(last.total)}
        </text>
      </g>
    </svg>
  );
}

/** A line across the chart, with its label to the left. */
function Level({ y, left, right, label }: { y: number; left: number; right: number; label: string }) {
  return (
    <>
      <path d={`M${left} ${y}H${right}`} />
      <text x={left - 6} y={y + 4} text-anchor="end">
        {label}
      </text>
    </>
  );
}
