// The foot of a form: what the referee would say to its event, and the button that enters it.

import type { ComponentChildren } from "preact";
import type { Call, Entered, Game, Update } from "../../api/types.ts";
import { redirect } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Dock, Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { enterUnlessRepeated, overruling, preview } from "./entering.tsx";
import { askFirst } from "./questions.tsx";

/** The calls on how long the game goes on. They must not be missed among the others. */
const isAboutLength = ({ code }: Call) => ["reopened", "resized", "end_score_dropped"].includes(code);

/** A dry run's calls by themselves would read as if it were done. */
const ifYouGoAhead = (calls: Call[]) => t("foretold", { calls: calls.map((call) => call.text).join(" ") });

export const foretold = (tried: Update | undefined): string | undefined =>
  tried && ifYouGoAhead(tried.calls.filter((call) => !isAboutLength(call)));

/** What a dry run would do to the game's length. */
export function LengthNote({ tried }: { tried: Update | undefined }) {
  const calls = tried?.calls.filter(isAboutLength) ?? [];
  return calls.length ? <Note role="status">{ifYouGoAhead(calls)}</Note> : null;
}

interface Props {
  game: Game;
  /** Undefined until the form is complete. */
  event: Entered | undefined;
  hint?: string;
  /** On the button, which otherwise says "Save". */
  label?: string;
  /** What else only an overrule can do. */
  doubt?: string;
  /** It stands under a refusal. */
  remedy?: ComponentChildren;
  /** The screen to return to. */
  back?: string;
  /** The form stays for the next entry. */
  stays?: boolean;
  onSaved?: () => unknown;
}

export function SaveBar({ game, event, hint, label, doubt, remedy, back = "table", stays, onSaved }: Props) {
  const { data, problem } = preview(game, event);
  const refusal = [problem?.detail, event && doubt].filter(Boolean).join(" ");
  const tone = refusal ? "refusal" : undefined;
  const save = (event: Entered) =>
    enterUnlessRepeated(game, event, () => {
      if (!stays) redirect(back);
      onSaved?.();
    });
  // It stands where Save does, so a tap from habit must not be enough.
  const askToOverrule = () =>
    askFirst({ title: t("overrule-question"), text: refusal, yes: t("yes") }, () => event && save(overruling(event)));
  return (
    <Dock look={event ? undefined : "idle"}>
      <p class={classes("verdict", tone)} role="status" aria-label={t("verdict")} data-tone={tone}>
        {refusal || <span class="clamped">{hint ?? foretold(data)}</span>}
      </p>
      {remedy}
      <LengthNote tried={data} />
      <div class="buttons">
        {refusal && (!problem || problem.can_overrule) ? (
          <Button key="overrule" class="overrule" onTap={askToOverrule}>
            {t("overrule")}
          </Button>
        ) : (
          <Button key="save" class="primary" disabled={!event || Boolean(refusal)} onTap={() => event && save(event)}>
            {label ?? t("save")}
          </Button>
        )}
      </div>
    </Dock>
  );
}
