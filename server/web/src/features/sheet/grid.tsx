// The sheet as on paper: a column for each player, a row for each deal, and the totals at the foot.

import { Crown } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Game, Sheet } from "../../api/types.ts";
import type { Held } from "../../storage/formats.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, TiledName } from "../common/players.tsx";
import { useRowsInView } from "./in-view.ts";
import { LineRow, linesOf } from "./lines.tsx";

/** The letters of the widest figure, which every column has room for. */
function widest({ rows, standings }: Sheet): number {
  let most = 0;
  for (const { changes } of rows) most = Math.max(most, ...Object.values(changes).map(Math.abs));
  return Math.max(`${most}`.length + 1, ...standings.map(({ score }) => `${score}`.length));
}

/** With nothing `held`, it is only a picture of some other game than the one on the screen. */
export function Grid({ game, held, sheet }: { game: Game; held?: Held; sheet: Sheet }) {
  // In a picture, an empty cell says who sat out.
  const [lines, letters] = useMemo(() => {
    const rows = held ? sheet.rows : sheet.rows.filter(({ type }) => type !== "seating");
    return [linesOf({ ...sheet, rows }), widest(sheet)] as const;
  }, [sheet]);
  const { scroller, body, onScroll, from, to } = useRowsInView(game.id, lines.length);
  const { players } = sheet;
  const everyone = held ? undefined : players;
  const gap = (rows: number) =>
    rows > 0 && (
      // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it only holds the place of the rows that are not drawn
      <tr aria-hidden="true">
        <td colSpan={players.length + 1} style={{ "--rows": rows }} />
      </tr>
    );
  return (
    <section
      class={classes("sheet", players.length > 6 && "of-many")}
      style={{ "--lines-in-all": lines.length, "--players": players.length, "--letters": letters }}
      ref={scroller}
      // A preview has no buttons for the keys to scroll by.
      tabIndex={held ? undefined : 0}
      onScroll={onScroll}
    >
      <table aria-label={t("deal-by-deal")} aria-rowcount={lines.length + 2}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">
              <span class="unseen">{t("sheet-first-column")}</span>
            </th>
            {players.map((player) => (
              <th key={player} scope="col">
                <Badge player={player} everyone={everyone} />
                <TiledName player={player} room={players.length > 3 ? 10 : 14} everyone={everyone} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {gap(from)}
          {lines.slice(from, to).map((line, index) => (
            <LineRow key={from + index} held={held} sheet={sheet} line={line} rowIndex={from + index + 2} />
          ))}
          {gap(lines.length - to)}
        </tbody>
        <tfoot>
          <tr aria-rowindex={lines.length + 2}>
            <th scope="row">
              <span class="unseen">{t("totals")}</span>
            </th>
            {players.map((player) => (
              <Total key={player} game={game} player={player} />
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

function Total({ game, player }: { game: Game; player: string }) {
  const standing = game.standings.find((it) => it.player === player);
  if (!standing) return <td />;
  const isFirst = (game.phase === "finished" ? game.winners : game.leaders).includes(player);
  return (
    <td>
      <b>{figure(standing.score)}</b>{" "}
      <small class={classes("placing", isFirst && "first")}>
        {isFirst && <Icon of={Crown} />}
        {standing.seated ? t("placing", { n: standing.rank }) : t("has-left")}
      </small>
    </td>
  );
}
