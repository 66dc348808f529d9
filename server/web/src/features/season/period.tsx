// Choosing among a table's games: by a period, by dates, or one by one.

import type { ComponentChildren } from "preact";
import type { Trouble } from "../../api/refusal.ts";
import type { Asked, Figures, Seasons } from "../../backends/backend.ts";
import { ANY_VISIT, type Draft, draft } from "../../state/drafts.ts";
import { backend, open, phone, shown } from "../../state/engine.ts";
import { Button, Options, Toggle } from "../../ui/buttons.tsx";
import { TextField, Typo } from "../../ui/fields.tsx";
import { Note, Pending } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { titleOf } from "../common/details.tsx";

type Scope = "game" | "tonight" | "week" | "year" | "all" | "dates" | "games";

interface Chosen {
  scope: Scope;
  since: string;
  until: string;
  games: number[];
  pages: number;
}

/** `typo` is a refusal of something that is still being typed. */
type Reckoning<T> = Figures<T> & { typo?: Trouble };

const PERIODS: Scope[] = ["tonight", "week", "year", "all", "dates", "games"];

export const choosing = (scope: Scope): Chosen => ({ scope, since: "", until: "", games: [], pages: 1 });

/** The standings and a player's page share theirs. */
export const seasonChoice = (): Draft<Chosen> => draft("season", `${open.id}`, choosing("all"), ANY_VISIT);

/** Undefined while no game is chosen. */
export function askedFor({ scope, since, until, games }: Chosen): Asked | undefined {
  if (scope === "dates") return { since: since.trim() || undefined, until: until.trim() || undefined };
  if (scope === "games") return games.length ? { games: games.join() } : undefined;
  if (scope !== "game") return { period: scope };
  return shown.game.value && { games: `${shown.game.value.number}` };
}

/** The phone reads what was typed before anyone else is asked, so a date that is half written costs no request. */
export const typoIn = (typed: Asked): Trouble | undefined =>
  phone.season("settlement", typed, [], `typed ${Object.keys(typed)}`).problem;

export function reckon<Route extends keyof Seasons>(
  route: Route,
  chosen: Chosen,
  more: Asked,
): Reckoning<Seasons[Route]> {
  const asked = askedFor(chosen);
  if (!asked) return { problem: { status: 0, code: "none", detail: t("choose-games") } };
  const typo = typoIn({ since: asked.since, until: asked.until });
  return typo ? { typo } : backend.season(route, { ...asked, ...more });
}

interface PickerProps {
  chosen: Chosen;
  onChange: (changes: Partial<Chosen>) => void;
}

export function PeriodPicker({
  chosen,
  onChange,
  typo,
  hasThisGame,
}: PickerProps & { typo?: Trouble; hasThisGame?: boolean }) {
  const scopes: Scope[] = hasThisGame ? ["game", ...PERIODS] : PERIODS;
  const day = (name: "since" | "until") => (
    <TextField
      label={t(name)}
      value={chosen[name]}
      onChange={(text) => onChange({ [name]: text })}
      placeholder={t("day-example")}
      isInvalid={typo?.field === name}
    />
  );
  return (
    <>
      <Options
        label={t("games")}
        options={scopes.map((scope) => [scope, t(`period-${scope}`)])}
        value={chosen.scope}
        onChange={(scope) => onChange({ scope })}
      />
      {chosen.scope === "dates" && (
        <>
          <div class="columns">
            {day("since")}
            {day("until")}
          </div>
          <Typo problem={typo} fields={["since", "until"]} />
        </>
      )}
      {chosen.scope === "games" && <GamePicker chosen={chosen} onChange={onChange} />}
    </>
  );
}

function GamePicker({ chosen: { games, pages }, onChange }: PickerProps) {
  const { data, problem } = backend.games(pages);
  if (!data) return <Pending problem={problem} />;
  const line = (number: number, label: ComponentChildren) => (
    <Toggle
      isOn={games.includes(number)}
      onChange={(isOn) => onChange({ games: isOn ? [...games, number] : games.filter((other) => other !== number) })}
    >
      {label}
    </Toggle>
  );
  const offered = data.games.filter(({ counts }) => counts);
  const gone = games.filter((chosen) => !offered.some(({ number }) => number === chosen));
  return (
    <div class="panel">
      {gone.map((number) => line(number, t("unlisted-game", { number })))}
      {offered.map((game) =>
        line(
          game.number,
          <span>
            {`${titleOf(game)} `}
            <small class="clamped">{listed(game.players)}</small>
          </span>,
        ),
      )}
      {data.next !== null && <Button onTap={() => onChange({ pages: pages + 1 })}>{t("older-games")}</Button>}
    </div>
  );
}

/** Which games an answer is about, or why there is none. */
export function Summary({ data, problem, isPartial, typo }: Reckoning<{ summary: string }>) {
  return (
    <>
      {isPartial && <Note>{t("partial-history")}</Note>}
      {data && (
        <p class="summary" role="status" aria-label={t("games")}>
          {data.summary}
        </p>
      )}
      {!data && !typo && <Pending problem={problem} />}
    </>
  );
}
