// A player of the table, who may not be in the game on the screen.

import { shown } from "../../state/engine.ts";
import { initials } from "../../ui/short-names.ts";
import { colourOf } from "../common/players.tsx";

/** The seats whose colours few games reach. */
const SPARE = [6, 7, 8, 9, 10, 11];
/** The colour of each who has been shown outside a game. */
const given = new Map<string, number>();

/** It follows from the name, unless someone else has got that one. */
function spareSeat(name: string): number {
  const sum = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0);
  const wanted = SPARE.map((_, step) => SPARE[(sum + step) % SPARE.length]);
  const seat = given.get(name) ?? wanted.find((it) => ![...given.values()].includes(it)) ?? wanted[0];
  given.set(name, seat);
  return seat;
}

/** As the game on the screen spells it. */
const seated = (player: string) => shown.roster.value.find((other) => other.toLowerCase() === player.toLowerCase());

export function steadyColour(player: string): string {
  const own = seated(player);
  if (own) return colourOf(own);
  return `seat${spareSeat(player.toLowerCase())}`;
}

export function Avatar({ player }: { player: string }) {
  const initial = initials(seated(player) ?? player, shown.roster.value);
  return <span class={`badge ${steadyColour(player)}`} aria-hidden data-initial={initial} />;
}
