// The players' scores: in seat order, and by place.

import { Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game, Kind, Standing } from "../../api/types.ts";
import { described, type GameProps } from "../../state/kinds.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { ColumnHeads, Name, Tag } from "../../ui/layout.tsx";
import { figure, listed, signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, colourOf, TiledName } from "./players.tsx";

export const scoreOf = (game: Game, player: string): number =>
  game.standings.find((standing) => standing.player === player)?.score ?? 0;

export function Gain({ change = 0 }: { change?: number }) {
  return (
    <span class={classes("gain", change < 0 && "loss")} data-testid="gain">
      {change ? signed(change) : ""}
    </span>
  );
}

/** In seat order, so that nobody's score moves about. */
export function Balances({ game, note }: GameProps & { note?: (player: string) => ComponentChildren }) {
  return (
    <ul class="balances" aria-label={described(game.kind).score_label}>
      {game.players.map((player) => (
        <li class={colourOf(player)}>
          <TiledName player={player} />
          <span>
            <b>{figure(scoreOf(game, player))}</b>
            {note?.(player)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Standings({ kind, places, winners = [] }: { kind: Kind; places: Standing[]; winners?: string[] }) {
  return (
    <table class="standings" aria-label={t("standings")}>
      <ColumnHeads heads={[t("place"), t("player"), described(kind).score_label]} />
      <tbody>
        {places.map(({ player, rank, score, seated }) => (
          <tr>
            <td class="rank">{rank}</td>
            <th scope="row">
              <div class="row">
                <Badge player={player} />
                <Name>{player}</Name>
                {winners.includes(player) && <Icon of={Crown} />}
                {!seated && <Tag>{t("has-left")}</Tag>}
              </div>
            </th>
            <td class="score">{figure(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A game's standings, and why someone at the top of them is not among the winners. */
export function Places({ game, children }: GameProps & { children?: ComponentChildren }) {
  const { kind, standings, winners } = game;
  const best = standings.find(({ player }) => winners.includes(player))?.rank ?? 0;
  const passed = standings.filter(({ player, rank }) => rank <= best && !winners.includes(player));
  const gone = passed.filter(({ seated }) => !seated).map(({ player }) => player);
  return (
    <div class="panel">
      <Standings kind={kind} places={standings} winners={winners} />
      {gone.length > 0 && <p class="hint">{t("left-unplaced", { players: listed(gone) })}</p>}
      {passed.length > gone.length && <p class="hint">{t("only-players-win")}</p>}
      {children}
    </div>
  );
}
