// What the page asks in its one dialog.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { later } from "../core/later.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, form, textField } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */

export const dismiss = () => update({ question: undefined });

/** @param {string} title @param {() => Child} body @param {Partial<import("../core/state.js").Question>} [manner] */
export const ask = (title, body, manner) => update({ question: { title, body, ...manner } });

/** Acts at once, unless the referee is still on its way. @param {(rest: NonNullable<typeof later>) => unknown} act */
export function whenReady(act, isReady = () => true) {
  if (later && isReady()) return void act(later);
  const resume = () => later && isReady() && answer(act)(later);
  ask(t("loading"), () => [h("p", t(state.link === "lost" ? "refereeAway" : "refereeComing")), cancel()], { resume });
}

/** Closes the dialog, and acts. @template {unknown[]} A @param {(...answer: A) => unknown} act */
export const answer =
  (act) =>
  (/** @type {A} */ ...given) => {
    dismiss();
    act(...given);
  };

export const cancel = () => button("", t("cancel"), dismiss);

/** @param {string} text */
export const message = (text) => [h("p", text), button(".primary", t("ok"), dismiss)];

/** @param {{title: string, text?: () => Child, yes: string, look?: string, deal?: number}} question @param {() => unknown} act */
export function askFirst({ title, text, yes, look = ".primary", deal }, act) {
  ask(title, () => [h("div.stack", text?.()), h("div.buttons", cancel(), button(look, yes, answer(act)))], { deal });
}

/** For what cannot be undone. @param {string} title @param {string} text @param {string} yes @param {() => Promise<unknown>} act */
export const askGravely = (title, text, yes, act) =>
  askFirst({ title, text: () => h("p", text), yes, look: ".danger" }, () => attempt(act));

/**
 * A refusal is shown under the field, so that what was typed can be mended.
 * @param {{title: string, label: string, value?: string, hint?: string, type?: string}} question
 * @param {(text: string) => Promise<unknown>} act
 */
export function askText({ title, label, value = "", hint, type }, act) {
  let refusal = "";
  const submit = () =>
    once(() => act(value.trim()), title).then(
      // The answer may have led to another question.
      (done) => done && state.question === question && dismiss(),
      (error) => {
        refusal = troubleOf(error).detail;
        if (state.question === question) update();
        else tell(error);
      },
    );
  const set = (/** @type {string} */ text) => {
    value = text;
  };
  ask(title, () =>
    form(
      ".stack",
      submit,
      hint && h("p", hint),
      textField(label, value, set, { type, autofocus: true }),
      refusal && h("p.refusal", { role: "alert" }, refusal),
      h("div.buttons", cancel(), h("button.primary", t("save"))),
    ),
  );
  const { question } = state;
}

/** What is under way, by name. One thing that stalls must not hold up another. @type {Set<string>} */
export const busy = new Set();

/** A double tap must not make two tables. @param {() => Promise<unknown>} act @param {string} [name] */
async function once(act, name) {
  if (name && busy.has(name)) return false;
  if (name) busy.add(name);
  update();
  try {
    await act();
    return true;
  } finally {
    if (name) busy.delete(name);
    update();
  }
}

/** Does something, and says why if it fails. @param {() => Promise<unknown>} act @param {string} [name] One at a time. */
export const attempt = (act, name) => once(act, name).catch(tell);

/** @param {unknown} error */
const tell = (error) => ask(t("notDone"), () => message(troubleOf(error).detail), { stays: true });
