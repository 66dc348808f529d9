// The whole deck, to pick a card from.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../words/words.ts";
import { Button } from "./buttons.tsx";
import { Face } from "./cards.tsx";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = [..."SHCD"].map((suit) => RANKS.map((rank) => rank + suit));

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
