// The standings of a game that is on, to be read from across a room.

import { Crown } from "lucide-preact";
import { numberOf } from "../../base/values.ts";
import { described, type GameProps } from "../../state/kinds.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Name } from "../../ui/layout.tsx";
import { Count } from "../../ui/motion.tsx";
import { t } from "../../words/words.ts";
import { Badge } from "../common/players.tsx";
import { Gain, lastChanges } from "../common/scores.tsx";

/** Those who have left are shown only while there is room. */
const MOST_ROWS = 12;

export function Ranking({ game }: GameProps) {
  const { standings, leaders, dealer } = game;
  const places = standings.filter(({ seated }) => seated || standings.length <= MOST_ROWS);
  const changes = lastChanges(game, game.rules.starting_chips ?? undefined);
  const digits = Math.max(2, ...places.map(({ score }) => `${score}`.length));
  return (
    <ol
      class={classes("leaderboard", places.length < 7 && "tall-rows", places.length < 4 && "of-few")}
      style={{ "--rows": places.length, "--digits": digits }}
      aria-label={t("standings")}
    >
      {places.map(({ player, rank, score, seated }) => (
        <li
          key={player}
          class={classes(leaders.length < 3 && leaders.includes(player) && "leading")}
          data-spot={`seat ${player}`}
        >
          <span class="rank figure">
            {leaders.includes(player) ? <Icon of={Crown} label={t("in-the-lead")} /> : game.deals_done > 0 && rank}
          </span>
          <Badge player={player} />
          <span class="ranked" style={{ "--letters": player.length, "--marks": Number(player === dealer || !seated) }}>
            <Name>{player}</Name>
            {player === dealer && <small data-testid="dealer">{t("is-dealer")}</small>}
            {!seated && <small class="has-left">{t("has-left")}</small>}
          </span>
          <Gain change={numberOf(changes, player)} isNeutral={!described(game.kind).has_chips} />
          <span class="points-now" data-testid="score">
            <Count name={`${game.id} ${player}`} value={score} />
          </span>
        </li>
      ))}
    </ol>
  );
}
