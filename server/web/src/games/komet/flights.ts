// The chips that have changed hands since the star was last on the screen.

import type { Game } from "../../api/types.ts";
import { type Flight, sendChips, useAfterChange } from "../../ui/motion.tsx";

interface Seen {
  deals: number;
  lying: Record<string, number>;
  taken: Record<string, string>;
}

function flightsSince(before: Seen, now: Seen, { last_deal }: Game): Flight[] {
  if (now.deals === before.deals) {
    const taken = Object.entries(now.taken).filter(([card]) => !before.taken[card]);
    return taken.map(([card, player]) => ({ from: `card ${card}`, to: `seat ${player}`, chips: before.lying[card] }));
  }
  const paid = now.deals === before.deals + 1 ? (last_deal?.payments ?? []) : [];
  return paid
    .filter(({ to, card }) => to && !(card && before.taken[card]))
    .map(({ from, to, card, chips }) => ({ from: from ? `seat ${from}` : `card ${card}`, to: `seat ${to}`, chips }));
}

export function useChipFlights(game: Game, lying: Seen["lying"], taken: Seen["taken"]): void {
  const now = { deals: game.deals_done, lying, taken };
  useAfterChange(`star ${game.id}`, now, (before) => sendChips(flightsSince(before, now, game)));
}
