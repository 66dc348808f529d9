// The players' scores: in seat order, and by place.

import { Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { described, type GameProps } from "../../state/kinds.ts";
import { Button, type ButtonProps } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { ColumnHeads, Name, Tag } from "../../ui/layout.tsx";
import { Count } from "../../ui/motion.tsx";
import { figure, listed, signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { isOpen } from "./deals.ts";
import { Badge, TiledName } from "./players.tsx";

export const scoreOf = (game: Game, player: string): number =>
  game.standings.find((standing) => standing.player === player)?.score ?? 0;

/** `isNeutral`: more is not always better. */
export function Gain({ change = 0, isNeutral }: { change?: number; isNeutral?: boolean }) {
  return (
    <span class={classes("gain figure", isNeutral ? "neutral" : change < 0 && "loss")} data-testid="gain">
      {change ? signed(change) : ""}
    </span>
  );
}

/** What the deal that is open has done to each score, or else what the last thing that moved any did. */
export function lastChanges({ last_deal, ...game }: Game, start?: number): Record<string, number> {
  const since = game.standings.map(({ player, score }): [string, number] => [
    player,
    score - ((last_deal ? numberOf(last_deal.scores, player) : start) ?? score),
  ]);
  const isNewer = isOpen(game) || since.some(([, change]) => change);
  return isNewer ? Object.fromEntries(since) : (last_deal?.changes ?? {});
}

/** How many tiles stand side by side, so that the rows are even. */
const across = (players: number, most: number) => Math.ceil(players / Math.ceil(players / most));

interface ScoresProps extends GameProps {
  /** What everyone began with. */
  start?: number;
  /** On the dealer's tile, after "deals". */
  dealing?: ComponentChildren;
  /** Who plays first. */
  starter?: string | null;
  /** The most tiles in a row. */
  most?: number;
  /** In place of a score's last change. */
  note?: (player: string) => ComponentChildren;
  /** Makes each tile a button. */
  button?: (player: string) => ButtonProps;
}

/** A tile for each player, with who leads and who deals. In seat order, so that nobody's score moves about. */
export function Scores({ game, start, dealing, starter, most = 6, note, button }: ScoresProps) {
  const changes = lastChanges(game, start);
  const digits = Math.max(...game.standings.map(({ score }) => `${score}`.length));
  const size = game.players.length > 5 ? "of-many" : game.players.length < 4 && "of-few";
  const { has_chips, score_label } = described(game.kind);
  return (
    <ul
      class={classes("scores", size, digits > 3 && "thousands", digits > 5 && "millions")}
      style={{ "--across": across(game.players.length, most) }}
      aria-label={score_label}
      data-testid="scores"
    >
      {game.players.map((player) => {
        const isLeading = game.leaders.includes(player);
        const tile = (
          <>
            <Badge player={player} />
            <span class="who">
              <TiledName player={player} />
            </span>
            <Count name={`${game.id} ${player}`} value={scoreOf(game, player)} />
            {note?.(player) ?? <Gain change={numberOf(changes, player)} isNeutral={!has_chips} />}
            {isLeading && <Icon of={Crown} label={t("in-the-lead")} />}
            {player === game.dealer && (
              <span class="dealer" data-testid="dealer">
                {t("is-dealer")} {dealing}
              </span>
            )}
            {player === starter && player !== game.dealer && <span class="dealer starter">{t("is-starter")}</span>}
          </>
        );
        return (
          <li key={player} class={classes(isLeading && "leading")} data-spot={`seat ${player}`}>
            {button ? <Button {...button(player)}>{tile}</Button> : tile}
          </li>
        );
      })}
    </ul>
  );
}

/** Of those who rank as high as a winner and are none: who has left, and whether any other has played no deal. */
export function passedOver({ standings, winners }: Game): { gone: string[]; hasIdle: boolean } {
  const best = standings.find(({ player }) => winners.includes(player))?.rank ?? 0;
  const passed = standings.filter(({ player, rank }) => rank <= best && !winners.includes(player));
  const gone = passed.filter(({ seated }) => !seated).map(({ player }) => player);
  return { gone, hasIdle: passed.length > gone.length };
}

/** A game's standings, and why someone at the top of them is not among the winners. */
export function Standings({ game, children }: GameProps & { children?: ComponentChildren }) {
  const { gone, hasIdle } = passedOver(game);
  return (
    <div class="panel">
      <table class="standings" aria-label={t("standings")}>
        <ColumnHeads heads={[t("place"), t("player"), described(game.kind).score_label]} />
        <tbody>
          {game.standings.map(({ player, rank, score, seated }) => (
            <tr>
              <td class="rank">{rank}</td>
              <th scope="row">
                <div class="row">
                  <Badge player={player} />
                  <Name>{player}</Name>
                  {game.winners.includes(player) && <Icon of={Crown} />}
                  {!seated && <Tag>{t("has-left")}</Tag>}
                </div>
              </th>
              <td class="score">{figure(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {gone.length > 0 && <p class="hint">{t("left-unplaced", { players: listed(gone) })}</p>}
      {hasIdle && <p class="hint">{t("only-players-win")}</p>}
      {children}
    </div>
  );
}
