// A game's date, its note, and whether it counts: as fields, and as a line.

import type { Answer } from "../../api/refusal.ts";
import type { Game, GameSummary } from "../../api/types.ts";
import { nameOf } from "../../state/kinds.ts";
import { Toggle } from "../../ui/buttons.tsx";
import { DayField } from "../../ui/day-field.tsx";
import { TextField, Typo } from "../../ui/fields.tsx";
import { Name, Tag } from "../../ui/layout.tsx";
import { listed, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";

/** As typed. */
interface Details {
  played_on: string;
  note: string;
  counts: boolean;
}

interface Props {
  details: Details;
  onChange: (changes: Partial<Details>) => void;
  /** What the referee makes of them. */
  read: Answer<Game>;
}

export function DetailFields({ details: { played_on, note, counts }, onChange, read: { data, problem } }: Props) {
  const isBadDay = problem?.field === "played_on";
  return (
    <>
      <DayField
        label={t("played-on")}
        value={played_on}
        onChange={(played_on) => onChange({ played_on })}
        isInvalid={isBadDay}
        isRecent
      />
      <Typo problem={problem} fields={["played_on"]} />
      {!isBadDay && (
        <p class="hint" role="status">
          {data ? spokenDay(data.played_on, "full") : "\u00a0"}
        </p>
      )}
      <TextField
        label={t("note")}
        value={note}
        onChange={(note) => onChange({ note })}
        isInvalid={problem?.field === "note"}
      />
      <Typo problem={problem} fields={["note"]} />
      <Toggle isOn={counts} onChange={(counts) => onChange({ counts })}>
        {t("counts")}
      </Toggle>
    </>
  );
}

/** "3. Komet, 12 Jul 2026" */
export const titleOf = (game: GameSummary): string => `${game.number}. ${nameOf(game)}, ${spokenDay(game.played_on)}`;

/** "Bo wins · 6 deals played" */
export function outcomeOf({ phase, winners, players, deals_done }: GameSummary): string {
  const otherwise = phase === "finished" ? t("no-winner") : listed(players);
  const outcome = winners.length ? t("wins", { n: winners.length, players: listed(winners) }) : otherwise;
  return `${outcome} · ${t("deals-done", { n: deals_done })}`;
}

export const hasRemarks = ({ note, counts }: Game | GameSummary): boolean => Boolean(note) || !counts;

export function Remarks({ game: { note, counts } }: { game: Game | GameSummary }) {
  return (
    <>
      {note && <Name>{note}</Name>}
      {!counts && <Tag>{t("left-out")}</Tag>}
    </>
  );
}
