// The deck of a deal that is followed card by card, where a card that is down bears its player's mark.

import { Deck, type DeckProps } from "../../ui/deck.tsx";
import { Badge } from "./players.tsx";

function Mark({ player }: { player: string }) {
  return (
    <>
      <Badge player={player} />
      <span class="unseen" data-testid="played-by">
        {player}
      </span>
    </>
  );
}

export function MarkedDeck(deck: DeckProps) {
  return <Deck {...deck} Mark={Mark} />;
}
