// What the sheet and the forms for its deals share.

import type { Kind, Sheet, SheetRow, StruckDeal } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import type { Place } from "../../state/navigation.ts";
import { Tag } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { TiledName } from "../common/players.tsx";
import { Gain } from "../common/scores.tsx";

const MARKS = ["inserted", "restated", "amended", "overruled"] as const;
/** The fields of a row that can change while its deal and result stay the same. */
const DERIVED = ["text", "payments", "changes", "scores", "stakes", ...MARKS];

export function Marks({ row }: { row: SheetRow }) {
  return MARKS.map((mark) => row[mark] && <Tag>{t(mark)}</Tag>);
}

/** "Bo went out. Anna dealt." */
export const withDealer = ({ text, dealer }: Pick<SheetRow, "text" | "dealer">): string =>
  `${text} ${t("dealt", { dealer })}`;

interface CellsProps {
  kind: Kind;
  players: string[];
  /** Left out for a deal that does not count. */
  scores?: Record<string, number>;
  changes?: Record<string, number> | null;
}

/** Each player's score, and how it moved. */
export function Cells({ kind, players, scores, changes }: CellsProps) {
  const cell = (player: string) => {
    const score = numberOf(scores, player);
    return (
      <span class="cell" data-testid="cell">
        <TiledName player={player} /> {scores && <b>{score === undefined ? "–" : figure(score)}</b>}{" "}
        <Gain change={numberOf(changes, player)} />
      </span>
    );
  };
  return <span class={`cells ${kind}`}>{players.map(cell)}</span>;
}

/** Tells a struck deal from the others, and changes if its place does. */
export const stampOf = (deal: StruckDeal): string => JSON.stringify(deal.put_back);

/** The finished deals, in order. */
export const dealsOf = (sheet: Sheet): SheetRow[] => sheet.rows.filter(({ type }) => type === "deal");

/** A deal's place. Its stamp changes when the number comes to mean another deal, even one with the same result. */
export function placeOf(sheet: Sheet, deal: number): Pick<Place, "deal" | "stamp"> {
  const deals = dealsOf(sheet).slice(0, deal);
  const told = Object.entries(deals[deal - 1] ?? {}).filter(([field]) => !DERIVED.includes(field));
  const struck = (sheet.struck ?? []).filter(({ before }) => before <= deal);
  const inserted = deals.filter((row) => row.inserted);
  return { deal, stamp: JSON.stringify([deals.length, struck.length, inserted.length, told]) };
}
