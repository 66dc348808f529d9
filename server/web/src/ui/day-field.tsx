// A date, picked in the phone's own calendar.

import { localTime } from "../base/clock.ts";
import { clock } from "../device/host.ts";
import { t } from "../words/words.ts";
import { Options } from "./buttons.tsx";

interface Props {
  label: string;
  /** Such as `2026-07-12`. It is empty for no day, and while one is half typed. */
  value: string;
  onChange: (day: string) => void;
  isInvalid?: boolean;
  /** Offers today and yesterday at a tap. */
  isRecent?: boolean;
}

const DAY_MS = 86_400_000;

/** On the phone's own calendar. */
const daysAgo = (days: number): string =>
  new Date(Date.parse(localTime(clock).slice(0, 10)) - days * DAY_MS).toISOString().slice(0, 10);

export function DayField({ label, value, onChange, isInvalid, isRecent }: Props) {
  const recent: [string, string][] = [
    [daysAgo(0), t("today")],
    [daysAgo(1), t("yesterday")],
  ];
  return (
    <div class="day-field">
      <label class="field">
        <span>{label}</span>
        {/* With no last day, a browser takes six digits for the year. */}
        <input
          type="date"
          max="9999-12-31"
          value={value}
          aria-invalid={isInvalid}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {isRecent && <Options label={t("recent-days")} options={recent} value={value} onChange={onChange} />}
    </div>
  );
}
