// Komet with every card as it falls.

import type { SheetRow } from "../../api/types.ts";
import { Calls, paidForCards, Result, resultOf } from "../../features/common/calls.tsx";
import { enter } from "../../features/common/entering.tsx";
import { Badge, handOf, Seats } from "../../features/common/players.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { ModeButton } from "../../features/play/game-menu.tsx";
import { EndButton } from "./end-button.tsx";
import "./card-by-card.css";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face, StakesLine } from "../../ui/cards.tsx";
import { Deck } from "../../ui/deck.tsx";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { reassign } from "./claims.tsx";
import { Chips, COMET, kometOf } from "./star.tsx";

/** The deck, where a played card bears its player's mark, and a tap gives it to another. `onPick` is for the rest. */
function MarkedDeck({ game, picked, onPick }: GameProps & { picked: string; onPick: (card: string) => void }) {
  const { played_by = {} } = kometOf(game);
  const mark = (card: string) =>
    played_by[card] && (
      <>
        <span class="veil" data-testid="veil" />
        <Badge player={played_by[card]} />
        <span class="unseen" data-testid="played-by">
          {played_by[card]}
        </span>
      </>
    );
  const tap = (card: string) => (played_by[card] ? reassign(game, card, played_by[card]) : onPick(card));
  return <Deck picked={[picked]} onPick={tap} special={COMET} mark={mark} />;
}

/** The whole result lies under the deck, so this much of it goes beside the seats. */
function inBrief(row: SheetRow): string {
  const paid = paidForCards(row).map(({ from, chips }) => `${from}\u00a0${signed(-chips)}`);
  return `${row.text} ${paid.join(", ")}.`;
}

export function CardByCard({ game }: GameProps) {
  const komet = kometOf(game);
  const [picked, pick, clear] = draft("lead", `${game.id} ${game.seq}`, { card: "", player: "" });
  const leader = komet.leader ?? komet.first_leader;
  const play = (player: string, card: string) => {
    clear();
    enter(game, { type: "play", player, card: card || undefined });
  };
  const tapSeat = (player: string) =>
    leader && !picked.card ? pick({ player: player === picked.player ? "" : player }) : play(player, picked.card);
  const tapCard = (card: string) =>
    leader && picked.player ? play(picked.player, card) : pick({ card: card === picked.card ? "" : card });
  const [card, last, leads] = [picked.card || komet.due, resultOf(game), t("leads", { player: leader })];
  const toLead = last ? `${inBrief(last)} ${leads}` : `${leads} ${t("lead-hint")}`;
  return (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      <MarkedDeck game={game} picked={picked.card} onPick={tapCard} />
      <GameDock
        game={game}
        over={
          <>
            <div class="turn">
              {card && (
                <div class="due" role="group" aria-label={t("the-due-card")}>
                  <Face card={card} look={card === COMET ? "golden" : undefined} />
                </div>
              )}
              <Calls game={game} otherwise={card ? t("who-played") : toLead} />
              {komet.due && <Button onTap={() => enter(game, { type: "stop" })}>{t("nobody-has-it")}</Button>}
            </div>
            <Seats
              players={game.players}
              onPick={tapSeat}
              look="tight"
              chosen={leader ? picked.player : ""}
              next={leader}
              note={handOf(game)}
              // While a sequence runs, a seat means the same from one tap to the next.
              repeats={card ? `${game.deals_done} ${card.slice(-1)}` : undefined}
            />
          </>
        }
      >
        <EndButton game={game} look="large" />
      </GameDock>
      <Result game={game} />
      <StakesLine label={t("on-star")} stakes={komet.stakes} />
      <Chips game={game} />
    </>
  );
}
