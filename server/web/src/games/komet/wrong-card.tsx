// Putting right a card that was entered card by card: it was another player's, another card, or never played.

import type { Game } from "../../api/types.ts";
import { dealOf } from "../../features/common/deals.ts";
import { enter } from "../../features/common/entering.tsx";
import { MarkedDeck } from "../../features/common/marked-deck.tsx";
import { Seats } from "../../features/common/players.tsx";
import { answer, Cancel } from "../../features/common/questions.tsx";
import { ask } from "../../state/dialog.ts";
import { Button } from "../../ui/buttons.tsx";
import { cardName } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { COMET, kometOf } from "./star.tsx";

/** With a card `picked`, it asks for the right one. Otherwise for any that is down. */
function askForCard(game: Game, title: string, onPick: (card: string) => void, picked = ""): void {
  const Body = () => (
    <>
      {picked && <p class="hint">{t("sequence-follows")}</p>}
      <MarkedDeck
        picked={[picked]}
        onPick={onPick}
        isOfPlayed={!picked}
        special={[COMET]}
        playedBy={kometOf(game).played_by}
      />
      <Cancel />
    </>
  );
  ask(title, Body, { deal: dealOf(game) });
}

/** `holder` is whom it is entered for. */
export function mendCard(game: Game, card: string, holder: string): void {
  const give = answer((player: string) => player !== holder && enter(game, { type: "reassign", card, player }));
  const replace = answer((really: string) => really !== card && enter(game, { type: "replace", card, really }));
  const Body = () => (
    <>
      <Seats players={game.players} chosen={holder} onPick={give} />
      <div class="buttons wrong-card">
        <Button onTap={answer(() => enter(game, { type: "withdraw", card }))}>{t("nobody")}</Button>
        <Button onTap={() => askForCard(game, t("which-card"), replace, card)}>{t("another-card")}</Button>
      </div>
      <Cancel />
    </>
  );
  ask(t("who-played-card", { card: cardName(card) }), Body, { deal: dealOf(game) });
}

/** For when the deck is not on the screen. */
export function pickWrongCard(game: Game): void {
  const { played_by = {} } = kometOf(game);
  askForCard(game, t("tap-wrong-card"), (card) => mendCard(game, card, played_by[card]));
}
