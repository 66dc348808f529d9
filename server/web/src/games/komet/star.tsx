// The star, and who has taken what from it.

import { createLucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game, KometState } from "../../api/types.ts";
import { Badge, TiledName } from "../../features/common/players.tsx";
import { Scores } from "../../features/common/scores.tsx";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { useChipFlights } from "./flights.ts";

export const COMET = "9D";

export const CometShape = createLucideIcon("comet", [
  ["path", { key: "comet", d: "M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0M6 12l7-8M11 13 21 3M12 18l8-7" }],
]);

export const kometOf = (game: Game) => game.komet as KometState;

export const starCards = (game: Game): string[] => Object.keys(kometOf(game).stakes);

/** Until a deal has an entry, its stakes are still in the dealer's balance, and the dealer's tile says so. */
export function Chips({ game }: GameProps) {
  const { stakes_after_dealing, dealer_pays, first_leader } = kometOf(game);
  const dealing = stakes_after_dealing && dealer_pays > 0 && signed(-dealer_pays);
  return <Scores game={game} start={game.rules.starting_chips ?? undefined} dealing={dealing} starter={first_leader} />;
}

/** It shows the chips as they lie once the dealer has paid. Its children stand at the centre. */
export function Star({
  game,
  onPick,
  children,
}: GameProps & { onPick?: (card: string) => void; children: ComponentChildren }) {
  const { stakes, stakes_taken, stakes_after_dealing, claimable } = kometOf(game);
  const lying = stakes_after_dealing ?? stakes;
  useChipFlights(game, lying, stakes_taken);
  const point = (card: string, index: number) => {
    const [taker, isClosed] = [stakes_taken[card], !claimable.includes(card)];
    const look = { class: `point at${index}`, "data-closed": isClosed ? "" : undefined, "data-spot": `card ${card}` };
    const content = (
      <>
        <Face card={card} />
        {taker ? (
          <span key="taker" class="taker" data-testid="taker">
            <Badge player={taker} />
            <TiledName player={taker} />
          </span>
        ) : (
          <span class="chip" data-testid="chips">
            {lying[card]}
          </span>
        )}
      </>
    );
    return onPick ? (
      <Button {...look} onTap={() => onPick(card)}>
        {content}
      </Button>
    ) : (
      <div {...look}>{content}</div>
    );
  };
  return (
    <div class="star" role="group" aria-label={t("star")}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M50 12 62 37 88 39 69 59 74 84 50 71 26 84 31 59 12 39 38 37z" />
      </svg>
      {starCards(game).map(point)}
      <div class="centre">{children}</div>
    </div>
  );
}
