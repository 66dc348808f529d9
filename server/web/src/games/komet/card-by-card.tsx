// Komet with every card as it falls.

import { Calls } from "../../features/common/calls.tsx";
import { enter } from "../../features/common/entering.tsx";
import { MarkedDeck } from "../../features/common/marked-deck.tsx";
import { Badge, handOf } from "../../features/common/players.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { ModeButton } from "../../features/play/game-menu.tsx";
import { SeatTiles } from "../../features/play/seat-tiles.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { t } from "../../words/words.ts";
import "./card-by-card.css";
import { EndButton } from "./end-button.tsx";
import { useChipFlights } from "./flights.ts";
import { COMET, kometOf } from "./star.tsx";
import { mendCard } from "./wrong-card.tsx";

export function CardByCard({ game }: GameProps) {
  const { due, played_by = {}, claimable, ...komet } = kometOf(game);
  const [picked, pick, clear] = draft("lead", `${game.id} ${game.seq}`, { card: "", player: "" });
  const [leader, card] = [komet.leader ?? komet.first_leader, picked.card || due];
  const lying = komet.stakes_after_dealing ?? komet.stakes;
  useChipFlights(game, lying, komet.stakes_taken);
  const play = (player: string, card: string) => {
    clear();
    enter(game, { type: "play", player, card: card || undefined });
  };
  const tapSeat = (player: string) =>
    leader && !picked.card ? pick({ player: player === picked.player ? "" : player }) : play(player, picked.card);
  const tapCard = (card: string) => {
    if (played_by[card]) mendCard(game, card, played_by[card]);
    else if (leader && picked.player) play(picked.player, card);
    else pick({ card: card === picked.card ? "" : card });
  };
  const turn = (
    <div class={classes("turn", card && "who-played")}>
      <div class="awaited" role="group" aria-label={t("the-due-card")}>
        {card ? <Face card={card} /> : leader && <Badge player={leader} />}
      </div>
      <Calls game={game} otherwise={card ? t("who-played") : `${t("leads", { player: leader })} ${t("lead-hint")}`} />
      {due && <Button onTap={() => enter(game, { type: "stop" })}>{t("nobody-has-it")}</Button>}
    </div>
  );
  return (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      <MarkedDeck
        picked={[picked.card]}
        onPick={tapCard}
        due={picked.card ? undefined : due}
        special={[COMET]}
        chips={Object.fromEntries(claimable.map((card) => [card, lying[card]]))}
        playedBy={played_by}
      />
      <GameDock
        game={game}
        over={
          <>
            {turn}
            <SeatTiles
              game={game}
              look="tight"
              onPick={tapSeat}
              chosen={leader ? picked.player : ""}
              next={leader}
              note={game.hands ? handOf(game) : undefined}
              // While a sequence runs, a seat means the same from one tap to the next.
              repeats={card ? `${game.deals_done} ${card.slice(-1)}` : undefined}
            />
          </>
        }
      >
        <EndButton game={game} />
      </GameDock>
    </>
  );
}
