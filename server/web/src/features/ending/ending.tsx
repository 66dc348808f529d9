// A finished game: who won, and how it went. Players, watchers and televisions see the same.

import { Crown } from "lucide-preact";
import type { Game, Recap, Standing } from "../../api/types.ts";
import { described, type GameProps, nameOf, screensOf } from "../../state/kinds.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { figure, listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, colourOf, TiledName } from "../common/players.tsx";
import { passedOver } from "../common/scores.tsx";
import { Confetti } from "./confetti.tsx";
import { pathsOf, spellsOf } from "./course.ts";
import { headlineOf, placesOf } from "./places.ts";

/** "Komet · 10 deals played" */
export const summaryOf = (game: Game): string => `${nameOf(game)} · ${t("deals-done", { n: game.deals_done })}`;

export function Ending({ game }: GameProps) {
  const [headline, { recap }] = [headlineOf(game), game];
  return (
    <div class={classes("ending", game.standings.length > 6 && "of-many")}>
      <div class="ending-places">
        <h2 class={classes("headline", headline.length > 20 && "wordy")} data-testid="winners">
          {headline}
        </h2>
        <Places game={game} />
        <PassedOver game={game} />
      </div>
      {recap && game.deals_done > 1 && <Story game={game} recap={recap} />}
      <Confetti game={game} />
    </div>
  );
}

function Places({ game }: GameProps) {
  const { podium, others } = placesOf(game);
  const { ResultMark } = screensOf(game.kind);
  const last = Math.max(...game.standings.map(({ rank }) => rank));
  const mark = ({ player, rank }: Standing) =>
    game.winners.includes(player) ? <Icon of={Crown} /> : rank > 1 && rank === last && ResultMark && <ResultMark />;
  const score = ({ score }: Standing) => (
    <b class="figure" data-testid="score">
      {figure(score)}
    </b>
  );
  const digits = Math.max(0, ...podium.map(({ score }) => `${score}`.length));
  return (
    <section aria-label={t("standings")}>
      <ol class={classes("podium", podium.length > 3 && "tied")} style={{ "--digits": Math.max(3, digits) }}>
        {podium.map((step) => (
          <li class={`level${step.level}`} style={{ order: step.order }}>
            <span class="unseen">{step.rank}</span>
            <span class="podium-mark">{mark(step)}</span>
            <Badge player={step.player} />
            <TiledName player={step.player} room={podium.length > 3 ? 9 : 13} />
            <span class="podium-step">
              {score(step)}{" "}
              {!step.level && Math.abs(step.score) !== 1 && <small>{described(game.kind).score_label}</small>}
            </span>
          </li>
        ))}
      </ol>
      <ol class="also-placed">
        {others.map((place) => (
          <li>
            <span class="rank figure">{place.rank}</span>
            <Badge player={place.player} />
            <TiledName player={place.player} />
            {score(place)}
            {mark(place)}
            {!place.seated && <small>{t("has-left")}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Why someone at the top of the standings is not among the winners. */
function PassedOver({ game }: GameProps) {
  const { gone, hasIdle } = passedOver(game);
  return (
    <>
      {gone.length > 0 && <p class="hint clamped">{t("left-unplaced", { players: listed(gone) })}</p>}
      {(!game.winners.length || hasIdle) && <p class="hint">{t("only-players-win")}</p>}
    </>
  );
}

function Story({ game, recap }: GameProps & { recap: Recap }) {
  return (
    <section class="story" aria-label={t("how-it-went")}>
      <h3>{recap.text ?? t("how-it-went")}</h3>
      <svg class="race" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {pathsOf(recap, 100, 100).map(([player, path]) => (
          <path class={classes(colourOf(player), game.winners.includes(player) && "won")} d={path} />
        ))}
      </svg>
      <div class="ribbon" aria-hidden="true" data-testid="ribbon">
        {spellsOf(recap).map(({ player, deals }) => (
          <span class={player && colourOf(player)} style={{ flexGrow: deals }}>
            {player && 16 * deals >= recap.deals.length && <Badge player={player} />}
          </span>
        ))}
      </div>
      <ul class="feats">
        {recap.highlights.map(({ player, text }) => (
          <li data-testid="highlight">
            <Badge player={player} />
            <span class="clamped">{text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
