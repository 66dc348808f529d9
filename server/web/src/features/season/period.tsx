// Choosing among a table's games: by a period, by dates, or one by one.

import { Check, ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ask, dismiss } from "../../state/dialog.ts";
import type { Draft } from "../../state/drafts.ts";
import { backend } from "../../state/engine.ts";
import { Button, Toggle } from "../../ui/buttons.tsx";
import { DayField } from "../../ui/day-field.tsx";
import { Typo } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Pending } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { outcomeOf, titleOf } from "../common/details.tsx";
import { answer, Cancel } from "../common/questions.tsx";
import { askedFor, type Chosen, type Scope, seasonChoice, typoIn } from "./chosen.ts";

/** A dialog reads the choice anew as it changes. */
interface Choice {
  choice: () => Draft<Chosen>;
}

const SCOPES: Scope[] = ["tonight", "week", "year", "all", "dates", "games"];

export function askPeriod(choice: Choice["choice"], hasThisGame = false): void {
  const pick = (scope: Scope) => {
    choice()[1]({ scope });
    if (scope === "dates") ask(t("period-dates"), () => <Dates choice={choice} />);
    if (scope === "games") ask(t("period-games"), () => <Games choice={choice} />);
  };
  const scopes: Scope[] = hasThisGame ? ["game", ...SCOPES] : SCOPES;
  ask(t("which-period"), () => (
    <>
      <div class="panel list">
        {scopes.map((scope) => {
          const isChosen = scope === choice()[0].scope;
          return (
            <Button class="item" aria-current={isChosen} onTap={answer(() => pick(scope))}>
              <span class="told">{t(`period-${scope}`)}</span>
              {isChosen && <Icon of={Check} />}
            </Button>
          );
        })}
      </div>
      <Cancel />
    </>
  ));
}

/** A button that says what is chosen, and opens the other choices. */
export function Chooser({ label, text, onTap }: { label: string; text: string; onTap: () => void }) {
  return (
    <Button class="chooser" aria-label={`${label}: ${text}`} aria-haspopup="dialog" onTap={onTap}>
      {text}
      <Icon of={ChevronDown} />
    </Button>
  );
}

/** A heading over the season's figures: which games they are about, and the way to choose others. */
export function PeriodBar({ title, summary }: { title: string; summary?: string }) {
  const [{ scope }] = seasonChoice();
  return (
    <div class="period-bar">
      <div class="told">
        <h2>{title}</h2>
        <p class="hint" role="status" data-testid="summary">
          {summary}
        </p>
      </div>
      <Chooser label={t("period")} text={t(`period-${scope}`)} onTap={() => askPeriod(seasonChoice)} />
    </div>
  );
}

function Done({ disabled }: { disabled?: boolean }) {
  return (
    <div class="period-done">
      <Button class="primary" disabled={disabled} onTap={dismiss}>
        {t("ok")}
      </Button>
    </div>
  );
}

function Dates({ choice }: Choice) {
  const [chosen, change] = choice();
  const typo = typoIn(askedFor({ ...chosen, scope: "dates" }) ?? {});
  return (
    <>
      <div class="columns">
        {(["since", "until"] as const).map((end) => (
          <DayField
            label={t(end)}
            value={chosen[end]}
            onChange={(day) => change({ [end]: day })}
            isInvalid={typo?.field === end}
          />
        ))}
      </div>
      <Typo problem={typo} fields={["since", "until"]} />
      <Done disabled={Boolean(typo)} />
    </>
  );
}

function Games({ choice }: Choice) {
  const [{ games, pages }, change] = choice();
  const { data, problem } = backend.games(pages);
  const line = (number: number, label: ComponentChildren) => (
    <Toggle
      key={number}
      look="tick"
      isOn={games.includes(number)}
      onChange={(isOn) => change({ games: isOn ? [...games, number] : games.filter((other) => other !== number) })}
    >
      <span class="told">{label}</span>
    </Toggle>
  );
  const offered = data?.games.filter(({ counts }) => counts) ?? [];
  const gone = games.filter((chosen) => data && !offered.some(({ number }) => number === chosen));
  return (
    <>
      {!data && <Pending problem={problem} />}
      <div class="panel list">
        {gone.map((number) => line(number, t("unlisted-game", { number })))}
        {offered.map((game) =>
          line(game.number, [titleOf(game), " ", <small class="clamped">{outcomeOf(game)}</small>]),
        )}
      </div>
      {data && data.next !== null && <Button onTap={() => change({ pages: pages + 1 })}>{t("older-games")}</Button>}
      <Done />
    </>
  );
}
