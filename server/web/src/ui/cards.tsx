// Playing cards: one, the whole deck, and cards with chips on them.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { cardParts } from "../words/formats.ts";
import { t } from "../words/words.ts";
import { Button } from "./buttons.tsx";
import { classes } from "./classes.ts";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = [..."SHCD"].map((suit) => RANKS.map((rank) => rank + suit));

export function Face({ card, look }: { card: string; look?: "tiny" | "special" | "golden" }) {
  const { letter, symbol, isRed, name } = cardParts(card);
  return (
    <span class={classes("card", look, isRed && "red")} role="img" aria-label={name}>
      <b>{letter}</b>
      <i>{symbol}</i>
    </span>
  );
}

interface DeckProps {
  picked: string[];
  onPick: (card: string) => void;
  /** These are greyed. */
  gone?: string[];
  special?: string;
  hasJoker?: boolean;
  mark?: (card: string) => ComponentChildren;
}

export function Deck({ picked, onPick, gone = [], special, hasJoker, mark }: DeckProps) {
  const suits = SUITS.map((suit, index) => (hasJoker && index === SUITS.length - 1 ? [...suit, "JOKER"] : suit));
  const pick = useRef(onPick);
  pick.current = onPick;
  return (
    <div class="deck" role="group" aria-label={t("deck")}>
      {suits.map((suit) => (
        <div class="suit">
          {suit.map((card) => (
            <DeckCard
              card={card}
              isGone={gone.includes(card)}
              isPicked={picked.includes(card)}
              isSpecial={card === special}
              mark={mark?.(card)}
              pick={pick}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

interface DeckCardProps {
  card: string;
  isGone: boolean;
  isPicked: boolean;
  isSpecial: boolean;
  mark: ComponentChildren;
  pick: { current: (card: string) => void };
}

/** A tap changes one or two of the 52, and the rest are not looked at again. */
function DeckCard({ card, isGone, isPicked, isSpecial, mark, pick }: DeckCardProps) {
  return useMemo(
    () => (
      <Button class="pick" disabled={isGone} aria-pressed={isPicked} onTap={() => pick.current(card)}>
        <Face card={card} look={isSpecial ? "special" : undefined} />
        {mark}
      </Button>
    ),
    [card, isGone, isPicked, isSpecial, mark, pick],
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
