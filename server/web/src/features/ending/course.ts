// How the lead changed, as figures to draw: on the screen, and on the picture to share.

import type { Recap } from "../../api/types.ts";

/** Deals in a row with the same leader. It has none where the lead was shared. */
interface Spell {
  player?: string;
  deals: number;
}

export function spellsOf({ deals, lines }: Recap): Spell[] {
  const spells: Spell[] = [];
  for (const deal of deals.slice(1)) {
    const leaders = lines.filter(({ led }) => led.includes(deal));
    const [player, last] = [leaders.length === 1 ? leaders[0].player : undefined, spells[spells.length - 1]];
    if (last && last.player === player) last.deals += 1;
    else spells.push({ player, deals: 1 });
  }
  return spells.some(({ player }) => player) ? spells : [];
}

const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0);

/** An SVG path for each player, the best last. It shows how far ahead of the average they were: up is always better. */
export function pathsOf({ deals, lines }: Recap, width: number, height: number): [player: string, path: string][] {
  const means = deals.map((_, at) => sum(lines.map(({ scores }) => scores[at])) / lines.length);
  const gaps = lines.map(({ scores }) => scores.map((score, at) => score - means[at]));
  const up = Math.sign(sum(lines.flatMap(({ led }, line) => led.map((deal) => gaps[line][deals.indexOf(deal)])))) || 1;
  const all = gaps.flat().map((gap) => up * gap);
  const [top, span] = [Math.max(...all), Math.max(...all) - Math.min(...all) || 1];
  const point = (gap: number, at: number) =>
    `${(at * width) / (deals.length - 1)} ${((top - up * gap) * height) / span}`;
  return lines.map(({ player }, line): [string, string] => [player, `M${gaps[line].map(point).join("L")}`]).reverse();
}
