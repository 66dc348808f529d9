// The grid's rows: deals, those that are crossed out, transfers, bonuses and new seats.

import { batch } from "@preact/signals";
import { Armchair, ArrowLeftRight, Diff, Pencil, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Sheet, SheetRow, StruckDeal } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { ask } from "../../state/dialog.ts";
import { canPlay, views } from "../../state/engine.ts";
import { described, screensOf } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import type { Held } from "../../storage/formats.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { figure, signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Payments } from "../common/calls.tsx";
import { Close, tell } from "../common/questions.tsx";
import { marksOf, placeOf, stampOf, withDealer } from "./rows.tsx";

/** `index` is the row's in the sheet, and `seatedBefore` those who sat until it, if any row says. */
type Line = { row: SheetRow; index: number; seatedBefore?: string[] } | { struck: StruckDeal };

/** The rows, with each deal that is crossed out where it stood. */
export function linesOf({ rows, struck = [] }: Sheet): Line[] {
  const lines: Line[] = [];
  let next = 0;
  let seatedBefore: string[] | undefined;
  const addStruck = (deal: number) => {
    while (next < struck.length && struck[next].before <= deal) lines.push({ struck: struck[next++] });
  };
  rows.forEach((row, index) => {
    addStruck(row.deal ?? 0);
    lines.push({ row, index, seatedBefore });
    if (row.players.length) seatedBefore = row.players;
  });
  addStruck(Number.POSITIVE_INFINITY);
  return lines;
}

interface Props {
  held?: Held;
  sheet: Sheet;
  line: Line;
  rowIndex: number;
}

export function LineRow({ held, sheet, line, rowIndex }: Props) {
  const { look, head, label, cells, open } =
    "struck" in line ? struckRow(sheet, line.struck) : ownRow(held, sheet, line);
  return (
    // A finger may land anywhere on the row. The button is for keys and screen readers, and its click comes here.
    <tr class={look} aria-rowindex={rowIndex} onClick={held && (() => batch(open))}>
      <th scope="row">
        {held ? (
          <button type="button" aria-label={label}>
            {head}
          </button>
        ) : (
          <small role="img" aria-label={label}>
            {head}
          </small>
        )}
      </th>
      {cells}
    </tr>
  );
}

interface Drawn {
  look?: string;
  head: ComponentChildren;
  label: string;
  cells: ComponentChildren;
  open: () => void;
}

function struckRow(sheet: Sheet, struck: StruckDeal): Drawn {
  return {
    look: "crossed-out",
    head: <Icon of={X} />,
    label: `${t("crossed-out")}: ${withDealer(struck)}`,
    cells: figures(sheet, struck),
    open: () => (canPlay() ? go("struck", { stamp: stampOf(struck) }) : tell(t("crossed-out"), withDealer(struck))),
  };
}

function ownRow(
  held: Held | undefined,
  sheet: Sheet,
  { row, index, seatedBefore }: Extract<Line, { row: SheetRow }>,
): Drawn {
  if (row.type === "seating") {
    const [label, cells] = [row.text, comings(sheet, row, seatedBefore)];
    return { look: "aside", head: <Icon of={Armchair} />, label, cells, open: () => tell(t("new-seats"), label) };
  }
  const cells = figures(sheet, row);
  if (row.type === "transfer") {
    return { head: <Icon of={ArrowLeftRight} />, label: row.text, cells, open: () => tell(t("transfer"), row.text) };
  }
  if (row.type === "adjustment") {
    return { head: <Icon of={Diff} />, label: row.text, cells, open: () => tell(t("adjustment"), row.text) };
  }
  const [deal, marks] = [row.deal ?? 0, marksOf(row)];
  const drawn = { cells, label: [deal, withDealer(row), marks.join(", ")].join(" ").trim() };
  if (row.type === "open_deal")
    return { ...drawn, look: "playing", head: deal, open: () => held && tellSoFar(held, index) };
  const head = [deal, marks.length > 0 && <Icon of={Pencil} />];
  return { ...drawn, look: marks.length ? "mended" : undefined, head, open: () => go("deal", placeOf(sheet, deal)) };
}

function figures({ kind, players }: Sheet, row: Pick<SheetRow, "changes" | "dealer" | "winner" | "loser">) {
  const [{ has_chips }, { ResultMark }] = [described(kind), screensOf(kind)];
  return players.map((player) => {
    const change = numberOf(row.changes, player);
    const look = change ? classes(has_chips && (change < 0 ? "down" : "up")) : "nil";
    // Where one player is caught, a row of noughts would only hide that.
    const text = change === undefined || (row.loser && !change) ? "" : has_chips ? signed(change) : figure(change);
    return (
      <td class={look}>
        {player === row.loser && ResultMark ? (
          <span class="caught" role="img" aria-label={text}>
            <ResultMark />
          </span>
        ) : player === row.winner ? (
          <b>{text}</b>
        ) : (
          text
        )}
        {player === row.dealer && <i role="img" aria-label={t("was-dealer")} />}
      </td>
    );
  });
}

/** Who joins and who leaves, each in their column. */
function comings({ players }: Sheet, row: SheetRow, before = row.players) {
  const moves = players.map((player) => {
    const [sits, start] = [row.players.includes(player), numberOf(row.scores, player)];
    if (numberOf(row.changes, player) && start !== undefined) return t("starts-at", { score: figure(start) });
    return sits === before.includes(player) ? "" : t(sits ? "joins-game" : "leaves-game");
  });
  return moves.some(Boolean) ? (
    moves.map((move) => <td>{move}</td>)
  ) : (
    <td colSpan={players.length}>{t("new-seats")}</td>
  );
}

function tellSoFar(held: Held, index: number): void {
  const { data: row } = views.sheetRow(held, index);
  if (!row) return;
  const Body = () => (
    <>
      {row.payments.length ? <Payments row={row} withStar /> : <p>{t("deals", { dealer: row.dealer })}</p>}
      <Close />
    </>
  );
  ask(t("being-played", { deal: row.deal }), Body, { deal: row.deal ?? undefined });
}
