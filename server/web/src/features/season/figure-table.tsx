// A table of figures, with a row for each player.

import type { ComponentChildren } from "preact";
import { ColumnHeads, Name } from "../../ui/layout.tsx";
import { Avatar } from "./avatar.tsx";

type Row = [head: string, ...cells: ComponentChildren[]];

const line = (head: ComponentChildren, cells: ComponentChildren[]) => (
  <tr>
    <th scope="row">{head}</th>
    {cells.map((cell) => (
      <td>{cell}</td>
    ))}
  </tr>
);

const named = (player: string) => (
  <span class="row">
    <Avatar player={player} />
    <Name>{player}</Name>
  </span>
);

export function FigureTable({ heads, rows, sum }: { heads: string[]; rows: Row[]; sum?: Row }) {
  return (
    <table class="figure-table">
      <ColumnHeads heads={heads} />
      <tbody>{rows.map(([player, ...cells]) => line(named(player), cells))}</tbody>
      {sum && <tfoot>{line(sum[0], sum.slice(1))}</tfoot>}
    </table>
  );
}
