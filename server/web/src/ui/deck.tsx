// The whole deck, to pick a card from.

import type { FunctionComponent } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../words/words.ts";
import { Button } from "./buttons.tsx";
import { Face } from "./cards.tsx";
import { classes } from "./classes.ts";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const SUITS = [..."SHCD"].map((suit) => RANKS.map((rank) => rank + suit));

export interface DeckProps {
  picked: string[];
  onPick: (card: string) => void;
  /** It is expected next. */
  due?: string | null;
  /** It is not in the game. */
  removed?: string | null;
  /** These decide the deal. */
  special?: string[];
  hasJoker?: boolean;
  /** Only the cards that are down can be picked. */
  isOfPlayed?: boolean;
  /** What each card would win. */
  chips?: Record<string, number>;
  /** Who played each card that is down, as `Mark` shows it. */
  playedBy?: Record<string, string>;
  Mark?: FunctionComponent<{ player: string }>;
}

export function Deck(props: DeckProps) {
  const { picked, onPick, due, removed, special, hasJoker, isOfPlayed, chips, playedBy, Mark } = props;
  const isDown = (card: string) => playedBy?.[card] !== undefined;
  const lookOf = (card: string) =>
    classes(
      "pick",
      card === due && "is-due",
      special?.includes(card) && "is-special",
      !isOfPlayed && isDown(card) && "is-down",
    );
  const suits = SUITS.map((suit, index) => (hasJoker && index === SUITS.length - 1 ? [...suit, "JOKER"] : suit));
  const pick = useRef(onPick);
  pick.current = onPick;
  return (
    <div class={classes("deck", hasJoker && "with-joker")} role="group" aria-label={t("deck")}>
      {suits.map((suit) => (
        <div class="suit">
          {suit.map((card) => (
            <DeckCard
              card={card}
              look={lookOf(card)}
              isOff={isOfPlayed ? !isDown(card) : card === removed}
              isPicked={picked.includes(card)}
              chips={chips?.[card]}
              player={playedBy?.[card]}
              Mark={Mark}
              pick={pick}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

interface DeckCardProps extends Pick<DeckProps, "Mark"> {
  card: string;
  look?: string;
  isOff: boolean;
  isPicked: boolean;
  chips?: number;
  player?: string;
  pick: { current: (card: string) => void };
}

/** A tap changes one or two of the 52, and the rest are not looked at again. */
function DeckCard({ card, look, isOff, isPicked, chips, player, Mark, pick }: DeckCardProps) {
  return useMemo(
    () => (
      <Button
        class={look}
        disabled={isOff}
        aria-pressed={isPicked}
        data-spot={`card ${card}`}
        onTap={() => pick.current(card)}
      >
        <Face card={card} />
        {player !== undefined && Mark && <Mark player={player} />}
        {player === undefined && chips !== undefined && (
          <span class="chip" data-testid="stake">
            {chips}
          </span>
        )}
      </Button>
    ),
    [card, look, isOff, isPicked, chips, player, Mark, pick],
  );
}
