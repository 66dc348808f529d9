// A player of the table, who may not be in the game on the screen.

import { shown } from "../../state/engine.ts";
import { initials } from "../../ui/short-names.ts";
import { colourOf } from "../common/players.tsx";

/** The seats whose colours few games reach. */
const SPARE = [6, 7, 8, 9, 10, 11];

/** As the game on the screen spells it. */
const seated = (player: string) => shown.roster.value.find((other) => other.toLowerCase() === player.toLowerCase());

/** The game's colour, or else one that follows from the name. */
export function steadyColour(player: string): string {
  const sum = [...player.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0);
  const own = seated(player);
  return own ? colourOf(own) : `seat${SPARE[sum % SPARE.length]}`;
}

export function Avatar({ player }: { player: string }) {
  const initial = initials(seated(player) ?? player, shown.roster.value);
  return <span class={`badge ${steadyColour(player)}`} aria-hidden data-initial={initial} />;
}
