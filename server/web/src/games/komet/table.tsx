// The Komet table: the star, or every card as it falls.

import { Calls, Heading, Result, resultOf } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { enter } from "../../features/common/entering.tsx";
import { handOf, Seats } from "../../features/common/players.tsx";
import { askFirst } from "../../features/common/questions.tsx";
import type { GameProps, TableProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Dock, Panel } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { CardByCard } from "./card-by-card.tsx";
import { pickWrongCard, tapComet, tapStarCard } from "./claims.tsx";
import { Chips, CometShape, kometOf, Star } from "./star.tsx";

export function Table({ game, isInFull, modeButton }: TableProps) {
  const { due, leader } = kometOf(game);
  if (game.phase === "settling") return <Settling game={game} />;
  const isByHighlights = game.phase === "playing" && !due && !leader;
  return isInFull && !isByHighlights ? (
    <div class="close">
      <Heading game={game}>
        {modeButton}
        <EndButton game={game} look="mode" />
      </Heading>
      <CardByCard game={game} />
    </div>
  ) : (
    <>
      <Result game={game} />
      <Heading game={game}>{!isByHighlights && modeButton}</Heading>
      <Highlights game={game} />
    </>
  );
}

function EndButton({ game, look }: GameProps & { look?: string }) {
  const deal = dealOf(game);
  const end = () => go("end", { deal });
  const askThenEnd = () => {
    const text = t("ended-by-itself", { last: game.deals_done, deal });
    askFirst({ title: t("new-deal-question"), text, yes: t("deal", { deal }), deal }, end);
  };
  return (
    <Button class={look} onTap={game.ended_by_itself && !isOpen(game) ? askThenEnd : end}>
      {t("end-of-deal")}
    </Button>
  );
}

function FirstLead({ game }: GameProps) {
  const player = kometOf(game).first_leader;
  return <p class="first-lead">{player ? t("leads", { player }) : "\u00a0"}</p>;
}

function Highlights({ game }: GameProps) {
  const [isPlayed, isResting] = [kometOf(game).comet_played, Boolean(resultOf(game))];
  return (
    <>
      <Chips game={game} />
      <div class={classes("felt", isResting && "resting")} data-testid="felt">
        <FirstLead game={game} />
        <Star game={game} onPick={(card) => tapStarCard(game, card)}>
          <Button class={classes("comet", isPlayed && "down")} onTap={() => tapComet(game)}>
            <Icon of={CometShape} />
            {t(isPlayed ? "comet-down" : "comet-call")}
          </Button>
        </Star>
        <Calls game={game} otherwise={isResting ? "" : t("star-hint")} />
      </div>
      <Dock>
        <EndButton game={game} look="primary large" />
      </Dock>
    </>
  );
}

/** Someone is out, and the comet was never played. */
function Settling({ game }: GameProps) {
  return (
    <>
      <Heading game={game} />
      <Calls game={game} />
      <Panel title={t("who-holds-comet")}>
        <Seats
          players={game.players.filter((player) => player !== kometOf(game).out)}
          onPick={(player) => enter(game, { type: "comet_held", player })}
          note={handOf(game)}
        />
      </Panel>
      <EndButton game={game} />
      <Button class="plain" onTap={() => pickWrongCard(game)}>
        {t("wrong-card")}
      </Button>
    </>
  );
}

export function Felt({ game }: GameProps) {
  const { due, comet_played } = kometOf(game);
  return (
    <>
      <FirstLead game={game} />
      <Star game={game}>
        {due && <Face card={due} />}
        {!due && comet_played && (
          <span class="comet down">
            <Icon of={CometShape} />
            {t("comet-down")}
          </span>
        )}
      </Star>
    </>
  );
}
