// The questions and messages that many screens share.

import { batch, effect, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { troubleOf } from "../../api/refusal.ts";
import { ask, dismiss, type Manner, question } from "../../state/dialog.ts";
import { open, referee } from "../../state/engine.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { t } from "../../words/words.ts";

/** Closes the dialog, and acts. */
export const answer =
  <Given extends unknown[]>(act: (...given: Given) => unknown) =>
  (...given: Given): void =>
    batch(() => {
      dismiss();
      act(...given);
    });

export function Cancel() {
  return <Button onTap={dismiss}>{t("cancel")}</Button>;
}

/** The way out of a dialog that only shows something. */
export function Close() {
  return (
    <Button class="large" onTap={dismiss}>
      {t("ok")}
    </Button>
  );
}

export function Message({ text }: { text: string }) {
  return (
    <>
      <p>{text}</p>
      <Button class="primary" onTap={dismiss}>
        {t("ok")}
      </Button>
    </>
  );
}

export const tell = (title: string, text: string, manner?: Manner): void =>
  void ask(title, () => <Message text={text} />, manner);

const tellFailure = (error: unknown) => tell(t("not-done"), troubleOf(error).detail, { stays: true });

/** Acts at once, unless the referee is still on its way. */
export function whenReady(act: () => unknown, isReady = () => true): void {
  const canAct = () => referee.isReady && isReady();
  if (canAct()) return void act();
  const waiting = ask(t("loading"), () => (
    <>
      <p>{t(open.link.value === "lost" ? "referee-away" : "referee-coming")}</p>
      <Cancel />
    </>
  ));
  const stop = effect(() => {
    if (question.value === waiting && !canAct()) return;
    // Whatever else follows from the same change comes first.
    queueMicrotask(() => {
      stop();
      if (question.value === waiting) answer(whenReady)(act, isReady);
    });
  });
}

interface Confirmation {
  title: string;
  text?: string | FunctionComponent;
  yes: string;
  look?: string;
  deal?: number;
}

export function askFirst({ title, text: Text, yes, look = "primary", deal }: Confirmation, act: () => unknown): void {
  const Body = () => (
    <>
      <div class="stack">{typeof Text === "string" ? <p>{Text}</p> : Text && <Text />}</div>
      <div class="buttons">
        <Cancel />
        <Button class={look} onTap={answer(act)}>
          {yes}
        </Button>
      </div>
    </>
  );
  ask(title, Body, { deal });
}

/** For what cannot be undone. */
export const askGravely = (title: string, text: string, yes: string, act: () => unknown): void =>
  askFirst({ title, text, yes, look: "danger" }, () => attempt(act));

interface TextQuestion {
  title: string;
  label: string;
  value?: string;
  hint?: string;
  isSecret?: boolean;
}

/** A refusal is shown under the field, so that what was typed can be mended. */
export function askText(
  { title, label, value = "", hint, isSecret }: TextQuestion,
  act: (text: string) => unknown,
): void {
  const [typed, refusal] = [signal(value), signal("")];
  const type = (text: string) => {
    typed.value = text;
  };
  const submit = async () => {
    try {
      // The answer may have led to another question.
      if ((await once(() => act(typed.value.trim()), title)) && question.value === asked) dismiss();
    } catch (error) {
      if (question.value === asked) refusal.value = troubleOf(error).detail;
      else tellFailure(error);
    }
  };
  const Body = () => (
    <Form class="stack" onSubmit={submit}>
      {hint && <p>{hint}</p>}
      <TextField label={label} value={typed.value} onChange={type} isSecret={isSecret} autoFocus />
      {refusal.value && (
        <p class="refusal" role="alert">
          {refusal.value}
        </p>
      )}
      <div class="buttons">
        <Cancel />
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </div>
    </Form>
  );
  const asked = ask(title, Body, { isHigh: true });
}

/** What is under way, by name. One thing that stalls must not hold up another. */
const underWay = signal<string[]>([]);

export const isBusy = (name: string): boolean => underWay.value.includes(name);

/** A double tap must not make two tables. Gives whether it acted. */
async function once(act: () => unknown, name?: string): Promise<boolean> {
  if (name && isBusy(name)) return false;
  if (name) underWay.value = [...underWay.value, name];
  try {
    await act();
    return true;
  } finally {
    if (name) underWay.value = underWay.value.filter((other) => other !== name);
  }
}

/** Does something, and says why if it fails. With a name, one at a time. */
export const attempt = (act: () => unknown, name?: string): Promise<unknown> => once(act, name).catch(tellFailure);
