// What the line charts share.

export const WIDTH = 340;
/** A wide font's digit, at a chart's size. */
export const LETTER = 7.8;

/** The lowest and the highest, which are never the same. */
export function rangeOf(values: number[]): [low: number, high: number] {
  const low = values.reduce((a, b) => Math.min(a, b));
  return [low, values.reduce((a, b) => Math.max(a, b), low + 1)];
}

/** A line across the chart, with its label to the left. */
export function Level({ y, left, right, label }: { y: number; left: number; right: number; label: string }) {
  return (
    <>
      <path class="level" d={`M${left} ${y}H${right}`} />
      <text x={left - 6} y={y + 4} text-anchor="end">
        {label}
      </text>
    </>
  );
}
