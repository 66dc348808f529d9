// What the line charts share.

/** The lowest and the highest, which are never the same. */
export function rangeOf(values: number[]): [low: number, high: number] {
  const low = values.reduce((a, b) => Math.min(a, b));
  return [low, values.reduce((a, b) => Math.max(a, b), low + 1)];
}
