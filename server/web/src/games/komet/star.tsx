// The star, and who has taken what from it.

import { createLucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game, KometState } from "../../api/types.ts";
import { TiledName } from "../../features/common/players.tsx";
import { Balances } from "../../features/common/scores.tsx";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

export const COMET = "9D";

export const CometShape = createLucideIcon("comet", [
  ["path", { key: "comet", d: "M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0M6 12l7-8M11 13 21 3M12 18l8-7" }],
]);

export const kometOf = (game: Game) => game.komet as KometState;

export const starCards = (game: Game): string[] => Object.keys(kometOf(game).stakes);

/** Until a deal has an entry, its stakes are still the dealer's, and are shown as on their way. */
function Coming({ chips }: { chips: number }) {
  if (!chips) return null;
  return (
    <small class="coming" data-testid="coming">
      {signed(chips)}
    </small>
  );
}

export function Chips({ game }: GameProps) {
  const { stakes_after_dealing, dealer_pays } = kometOf(game);
  const note = (player: string) => stakes_after_dealing && player === game.dealer && <Coming chips={-dealer_pays} />;
  return <Balances game={game} note={note} />;
}

/** Its children stand at the centre. With no `onPick`, it is only looked at. */
export function Star({
  game,
  onPick,
  children,
}: GameProps & { onPick?: (card: string) => void; children: ComponentChildren }) {
  const { stakes, stakes_taken, stakes_after_dealing, claimable } = kometOf(game);
  const point = (card: string, index: number) => {
    const [chips, taker, isClosed] = [stakes[card], stakes_taken[card], !claimable.includes(card)];
    const look = classes("point", `at${index}`, isClosed && "closed");
    const content = (
      <>
        <Face card={card} />
        <span class={taker ? "taker" : "chips"} data-testid={taker ? "taker" : "chips"}>
          {taker ? <TiledName player={taker} /> : chips}
        </span>
        <Coming chips={(stakes_after_dealing?.[card] ?? chips) - chips} />
      </>
    );
    return onPick ? (
      <Button class={look} data-closed={isClosed ? "" : undefined} onTap={() => onPick(card)}>
        {content}
      </Button>
    ) : (
      <div class={look}>{content}</div>
    );
  };
  return (
    <div class="star" role="group" aria-label={t("star")}>
      <svg viewBox="0 0 100 96" aria-hidden="true">
        <path d="M50 2l14 30 34 4-25 24 7 34-30-17-30 17 7-34L2 36l34-4z" />
      </svg>
      {starCards(game).map(point)}
      <div class="centre">{children}</div>
    </div>
  );
}
