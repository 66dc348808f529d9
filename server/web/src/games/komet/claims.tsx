// A tap on the star or on a played card: a stake is taken, or what was entered about the card is put right.

import type { Game } from "../../api/types.ts";
import { dealOf } from "../../features/common/deals.ts";
import { enter, isHeld, preview } from "../../features/common/entering.tsx";
import { Seats } from "../../features/common/players.tsx";
import { answer, askFirst, Cancel, tell, whenReady } from "../../features/common/questions.tsx";
import { ask } from "../../state/dialog.ts";
import { Button } from "../../ui/buttons.tsx";
import { cardName } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { COMET, kometOf } from "./star.tsx";

/** Only what was entered on the star can be taken back there. */
const canWithdraw = (game: Game, card: string) => Boolean(preview(game, { type: "withdraw", card }).data);

const ifCometEntered = (game: Game, title: string, offer: () => void) =>
  whenReady(
    () => (canWithdraw(game, COMET) ? offer() : tell(title, t("mend-at-end"))),
    () => isHeld(game),
  );

/** Gives a card on the table to another player than `holder`, whom it is entered for. */
function reassign(game: Game, card: string, holder: string, title: string): void {
  const give = answer((player: string) => player !== holder && enter(game, { type: "reassign", card, player }));
  const takeBack = answer(() => enter(game, { type: "withdraw", card }));
  const Body = () => (
    <>
      <p>{t("taken-by", { player: holder })}</p>
      <Seats players={game.players} chosen={holder} onPick={give} />
      <div class="buttons">
        <Cancel />
        {canWithdraw(game, card) && <Button onTap={takeBack}>{t("nobody")}</Button>}
      </div>
    </>
  );
  ask(title, Body, { deal: dealOf(game) });
}

export function tapStarCard(game: Game, card: string): void {
  const { claimable, stakes_taken } = kometOf(game);
  const title = t("who-took", { card: cardName(card) });
  const askWho = (before_comet?: true) => {
    const take = answer((player: string) => enter(game, { type: "claim", player, card, before_comet }));
    const Body = () => (
      <>
        {before_comet && <p>{t("after-comet")}</p>}
        <Seats players={game.players} onPick={take} />
        <Cancel />
      </>
    );
    ask(title, Body, { deal: dealOf(game) });
  };
  if (claimable.includes(card)) askWho();
  else if (stakes_taken[card]) reassign(game, card, stakes_taken[card], title);
  else ifCometEntered(game, title, () => askWho(true));
}

export function tapComet(game: Game): void {
  if (!kometOf(game).comet_played) return void enter(game, { type: "comet_played" });
  const title = t("comet-question");
  const takeBack = () => enter(game, { type: "withdraw", card: COMET });
  ifCometEntered(game, title, () => askFirst({ title, yes: t("comet-not-played"), deal: dealOf(game) }, takeBack));
}
