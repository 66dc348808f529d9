// The Komet table: the star, or every card as it falls.

import type { Game } from "../../api/types.ts";
import { Commentary } from "../../features/common/calls.tsx";
import { enter } from "../../features/common/entering.tsx";
import { handOf, Seats } from "../../features/common/players.tsx";
import { GameDock, Heading } from "../../features/play/bars.tsx";
import { ModeButton } from "../../features/play/game-menu.tsx";
import type { GameProps, TableProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { CardByCard } from "./card-by-card.tsx";
import { tapComet, tapStarCard } from "./claims.tsx";
import { EndButton } from "./end-button.tsx";
import { Chips, COMET, CometShape, kometOf, Star } from "./star.tsx";
import { pickWrongCard } from "./wrong-card.tsx";

export const isByHighlights = (game: Game): boolean =>
  game.phase === "playing" && !kometOf(game).due && !kometOf(game).leader;

export function Table({ game, isInFull }: TableProps) {
  if (game.phase === "settling") return <Settling game={game} />;
  if (isInFull && !isByHighlights(game)) return <CardByCard game={game} />;
  return (
    <>
      <Heading game={game}>
        <ModeButton game={game} />
      </Heading>
      <Highlights game={game} />
    </>
  );
}

function Highlights({ game }: GameProps) {
  const { comet_played } = kometOf(game);
  return (
    <>
      <div class={classes("komet-table", game.players.length > 6 && "two-rows")}>
        <Chips game={game} />
        <Star game={game} onPick={(card) => tapStarCard(game, card)}>
          <Button class={classes("comet", comet_played && "down")} onTap={() => tapComet(game)}>
            <Icon of={CometShape} />
            {t(comet_played ? "comet-down" : "comet-call")}
          </Button>
        </Star>
        <Commentary game={game} hint={game.deals_done ? "" : t("star-hint")} />
      </div>
      <GameDock game={game}>
        <EndButton game={game} look="primary" />
      </GameDock>
    </>
  );
}

/** Someone is out, and the comet was never played. */
function Settling({ game }: GameProps) {
  return (
    <>
      <Heading game={game} />
      <section class="stack holder" aria-label={t("who-holds-comet")}>
        <Face card={COMET} />
        <h2>{t("who-holds-comet")}</h2>
        <Seats
          players={game.players.filter((player) => player !== kometOf(game).out)}
          onPick={(player) => enter(game, { type: "comet_held", player })}
          note={handOf(game)}
        />
        <Commentary game={game} />
        <Button class="plain" onTap={() => pickWrongCard(game)}>
          {t("wrong-card")}
        </Button>
      </section>
      <GameDock game={game}>
        <EndButton game={game} />
      </GameDock>
    </>
  );
}

export function Felt({ game }: GameProps) {
  const { due, comet_played } = kometOf(game);
  return (
    <Star game={game}>
      {due && <Face card={due} />}
      {!due && comet_played && (
        <span class="comet down">
          <Icon of={CometShape} />
          {t("comet-down")}
        </span>
      )}
    </Star>
  );
}
