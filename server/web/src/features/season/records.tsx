// Tables of figures, with a row for each player.

import type { ComponentChildren } from "preact";
import type { AllTime } from "../../api/types.ts";
import { kinds, nameOf, screensOf } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { ColumnHeads, Name, Panel } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

type Row = [head: ComponentChildren, ...cells: ComponentChildren[]];

/** So many figures fit on a phone, beside a place and a name of so many letters. */
const [FIGURES, ROOM] = [5, 7];

const line = ([head, ...cells]: Row) => (
  <tr>
    <th scope="row">{head}</th>
    {cells.map((cell) => (
      <td>{cell}</td>
    ))}
  </tr>
);

export function FigureTable({
  heads,
  rows,
  sum,
  isStacked,
}: {
  heads: string[];
  rows: Row[];
  sum?: Row;
  isStacked?: boolean;
}) {
  return (
    <table class={classes("records", isStacked && "stacked")}>
      <ColumnHeads heads={heads} />
      <tbody>{rows.map(line)}</tbody>
      {sum && <tfoot>{line(sum)}</tfoot>}
    </table>
  );
}

/** The standings for each kind of game, and each title, that was played. */
export function Records({ all, onPick }: { all: AllTime; onPick?: (player: string) => void }) {
  const head = (player: string, rank: number) => {
    const label = (
      <>
        <span class="rank">{rank}</span> <Name>{player}</Name>
      </>
    );
    return onPick ? (
      <Button class="plain" onTap={() => onPick(player)}>
        {label}
      </Button>
    ) : (
      <span class="row">{label}</span>
    );
  };
  return kinds().map((kind) => {
    const { heads, rows } = screensOf(kind).allTime(all);
    const isStacked = heads.length > FIGURES || rows.some(([{ player }]) => player.length > ROOM);
    return [...new Set(rows.map(([{ title }]) => title ?? ""))].map((title) => (
      <Panel title={nameOf({ kind, rules: { title } })}>
        <FigureTable
          heads={[t("player"), ...heads]}
          rows={rows
            .filter(([who]) => (who.title ?? "") === title)
            .map(([{ player, rank }, ...numbers]) => [head(player, rank), ...numbers.map(figure)])}
          isStacked={isStacked}
        />
      </Panel>
    ));
  });
}
