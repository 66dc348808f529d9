// The scores on each side of a dispute.

import type { Game } from "../../api/types.ts";
import { classes } from "../../ui/classes.ts";
import { ColumnHeads } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, rosterWith, TiledName } from "../common/players.tsx";

export type Figures = [player: string, figure: number][];
export type Side = [name: string, scores: Figures];

export const scoresOf = (game: Game | undefined): Figures =>
  game?.standings.map(({ player, score }) => [player, score]) ?? [];

/** The last side is the one that will count. */
export function Sides({ sides }: { sides: Side[] }) {
  const all = sides.flatMap(([, scores]) => scores);
  const named = all.map(([player]) => player);
  const everyone = rosterWith(named);
  const scoreIn = ([, scores]: Side, player: string) => {
    const score = scores.find(([name]) => name === player)?.[1];
    return <td>{score === undefined ? "–" : figure(score)}</td>;
  };
  return (
    <div class="panel sides">
      <table class={classes(all.some(([, score]) => `${score}`.length > 4) && "of-thousands")} data-testid="sides">
        <ColumnHeads heads={[t("player"), ...sides.map(([name]) => name)]} />
        <tbody>
          {everyone
            .filter((player) => named.includes(player))
            .map((player) => (
              <tr>
                <th scope="row">
                  <div class="row">
                    <Badge player={player} everyone={everyone} />
                    <TiledName player={player} />
                  </div>
                </th>
                {sides.map((side) => scoreIn(side, player))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
