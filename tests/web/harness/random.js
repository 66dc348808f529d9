// Seeded choices.

export function seeded(seed) {
  let state = seed;
  const below = (end) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * end);
  };
  // Neighbouring seeds start out alike.
  for (const _ of [1, 2, 3]) below(1);
  return { below, pick: (items) => items[below(items.length)], chance: (percent) => below(100) < percent };
}
