// Playing cards: one, and cards with chips on them.

import { cardParts } from "../words/formats.ts";
import { classes } from "./classes.ts";

/** As large as the text around it allows. `tiny` fits in a line. */
export function Face({ card, look }: { card: string; look?: "tiny" }) {
  const { letter, suit, name } = cardParts(card);
  return (
    <span class={classes("card", look)} data-suit={suit} role="img" aria-label={name}>
      {letter}
    </span>
  );
}

/** The chips on each card, in a line. */
export function StakesLine({ label, stakes }: { label: string; stakes: Record<string, number> }) {
  return (
    <p class="stakes">
      <span>{label}</span>
      {Object.entries(stakes).map(([card, chips]) => (
        <span class="stake">
          <Face card={card} look="tiny" />
          <b data-testid="stake">{chips}</b>
        </span>
      ))}
    </p>
  );
}
