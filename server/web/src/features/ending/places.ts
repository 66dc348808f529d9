// Who stands where when a game is over.

import type { Game, Standing } from "../../api/types.ts";
import { shown } from "../../state/engine.ts";
import { shortened } from "../../ui/short-names.ts";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

/** A podium has three on it, or up to five to keep a tie together. */
const [USUAL, MOST] = [3, 5];
const TIED_LETTERS = 18;

export interface Step extends Standing {
  /** 0 is the winner's. */
  level: number;
  /** From left to right, with the winner at 0. */
  order: number;
}

export function placesOf({ standings, winners }: Game): { podium: Step[]; others: Standing[] } {
  const best = standings.filter(({ player }) => winners.includes(player));
  const behind = standings.filter(({ rank, seated }) => seated && rank > best[0]?.rank);
  const ties = [...new Set(behind.map(({ rank }) => rank))].map((rank) => behind.filter((it) => it.rank === rank));
  const podium: Step[] = [];
  for (const [level, tie] of [best, ...ties].entries()) {
    if (podium.length >= USUAL || podium.length + tie.length > MOST) break;
    for (const place of tie) podium.push({ ...place, level, order: podium.length * (podium.length % 2 ? -1 : 1) });
  }
  return { podium, others: standings.filter(({ player }) => !podium.some((step) => step.player === player)) };
}

/** "Bo wins" */
export function headlineOf({ winners }: Pick<Game, "winners">, everyone = shown.roster.value): string {
  const n = winners.length;
  if (n > USUAL) return t("share-the-win", { n });
  const players = listed(n > 1 ? winners.map((player) => shortened(player, everyone, TIED_LETTERS)) : winners);
  return n ? t("wins", { n, players }) : t("no-winner");
}
