// What the sheet and the forms for its deals share.

import type { ComponentChildren } from "preact";
import type { Kind, Sheet, SheetRow, Standing, StruckDeal } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { described } from "../../state/kinds.ts";
import type { Place } from "../../state/navigation.ts";
import { Name } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge } from "../common/players.tsx";
import { Gain } from "../common/scores.tsx";

const MARKS = ["inserted", "restated", "amended", "overruled"] as const;
/** The fields of a row that can change while its deal and result stay the same. */
const DERIVED = ["text", "payments", "changes", "scores", "stakes", ...MARKS];

/** What has been done to a deal since it was entered. */
export const marksOf = (row: SheetRow): string[] => MARKS.filter((mark) => row[mark]).map((mark) => t(mark));

/** "Bo went out. Anna dealt." */
export const withDealer = ({ text, dealer }: Pick<SheetRow, "text" | "dealer">): string =>
  `${text} ${t("dealt", { dealer })}`;

interface MovesProps {
  kind: Kind;
  /** Without a score while it is not known. */
  places: (Partial<Standing> & { player: string })[];
  changes?: Record<string, number> | null;
  /** It stands under a player's name. */
  why?: (player: string) => ComponentChildren;
}

/** How each player's score moves, and what it comes to. */
export function Moves({ kind, places, changes, why }: MovesProps) {
  return (
    <ul class="moves list">
      {places.map(({ player, rank, score }) => (
        <li key={player} data-testid="move">
          {rank && <span class="rank figure">{rank}</span>} <Badge player={player} />
          <Name>{player}</Name>{" "}
          <span class="figures">
            <Gain change={numberOf(changes, player)} isNeutral={!described(kind).has_chips} />{" "}
            <b class="figure">{score === undefined ? "–" : figure(score)}</b>
          </span>
          {why && <span class="reasons">{why(player)}</span>}
        </li>
      ))}
    </ul>
  );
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
