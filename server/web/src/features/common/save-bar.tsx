// The foot of a form: what the referee would say to its event, and the button that enters it.

import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Call, Entered, Game, Update } from "../../api/types.ts";
import { ask, dismiss } from "../../state/dialog.ts";
import { redirect } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Dock, Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { enterUnlessRepeated, overruling, preview } from "./entering.tsx";
import { askFirst, Close } from "./questions.tsx";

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
  /** Buttons that may mend what is refused. They are shown with the whole refusal. */
  remedy?: ComponentChildren;
  /** The screen to return to. */
  back?: string;
  /** The form stays for the next entry. */
  stays?: boolean;
  /** Asks what the form has left open, and saves the event with the answer. */
  askLast?: (event: Entered, save: (event: Entered) => void) => void;
  onSaved?: () => unknown;
}

export function SaveBar({ game, event, hint, label, doubt, remedy, back = "table", stays, askLast, onSaved }: Props) {
  const { data, problem } = preview(game, event);
  const refusal = [problem?.detail, event && doubt].filter(Boolean).join(" ");
  const enter = (event: Entered) =>
    enterUnlessRepeated(game, event, () => {
      if (!stays) redirect(back);
      onSaved?.();
    });
  const save = (event: Entered) => (askLast ? askLast(event, enter) : enter(event));
  const Whole = () => (
    <>
      <p>{refusal}</p>
      {remedy && <div onClickCapture={dismiss}>{remedy}</div>}
    </>
  );
  const explain = () =>
    ask(t("verdict"), () => (
      <>
        <Whole />
        <Close />
      </>
    ));
  // It stands where Save does, so a tap from habit must not be enough.
  const askToOverrule = () =>
    askFirst({ title: t("overrule-question"), text: Whole, yes: t("yes") }, () => event && save(overruling(event)));
  return (
    <Dock look={event ? undefined : "idle"}>
      <LengthNote tried={data} />
      <p class="verdict" role="status" aria-label={t("verdict")} data-tone={refusal ? "refusal" : undefined}>
        {refusal ? <Cause refusal={refusal} onTap={explain} /> : <span class="clamped">{hint ?? foretold(data)}</span>}
      </p>
      {refusal && (!problem || problem.can_overrule) ? (
        <Button key="overrule" class="large grave" onTap={askToOverrule}>
          {t("overrule")}
        </Button>
      ) : (
        <Button key="save" class="primary" disabled={!event || Boolean(refusal)} onTap={() => event && save(event)}>
          {label ?? t("save")}
        </Button>
      )}
    </Dock>
  );
}

/** A refusal's first sentence names its cause. A screen reader gets the rest at once, and others after a tap. */
function Cause({ refusal, onTap }: { refusal: string; onTap: () => void }) {
  // A full stop near the start is a name's, as in "A. Ek".
  const [, cause = refusal, rest] = /^(.{12,}?[.?])( .+)$/.exec(refusal) ?? [];
  return (
    <Button class="cause refusal" onTap={onTap}>
      <span class="clamped told">{cause}</span>
      <span class="unseen">{rest}</span>
      <Icon of={ChevronRight} />
    </Button>
  );
}
