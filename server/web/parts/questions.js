// What the page asks in its one dialog.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { drop, insist, waiting } from "../core/outbox.js";
import { state, update } from "../core/state.js";
import { cardName, listed, t } from "../core/words.js";
import { button, form, textField } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */

export const dismiss = () => update({ question: undefined });

/** @param {string} title @param {() => Child} body @param {number} [deal] The question lapses when this deal is over. */
export const ask = (title, body, deal) => update({ question: { title, body, deal } });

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
  ask(title, () => [h("div.stack", text?.()), h("div.buttons", cancel(), button(look, yes, answer(act)))], deal);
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
    once(() => act(value.trim())).then(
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

let busy = false;

/** A double tap must not make two tables. @param {() => Promise<unknown>} act */
async function once(act) {
  if (busy) return false;
  busy = true;
  try {
    await act();
    return true;
  } finally {
    busy = false;
  }
}

/** Does something that needs the service now, and says why if it fails. @param {() => Promise<unknown>} act */
export const attempt = (act) => once(act).catch(tell);

/** @param {unknown} error */
const tell = (error) => ask(t("notDone"), () => message(troubleOf(error).detail));

/** An entry in a few words, until the referee has put it in its own. @param {GameEvent} event */
export function describe(event) {
  /** @type {Record<string, any>} */
  const facts = { ...event };
  if (facts.amends) return t("entry_amend", { deal: facts.amends });
  facts.card = facts.card ? cardName(facts.card) : t("theDueCard");
  facts.players &&= listed(facts.players);
  return t(`entry_${event.type}`, facts);
}

/** The first waiting entry, if it was refused: the referee's sentence, and the ways on. */
export function refusalQuestion() {
  const [entry, ...others] = waiting();
  if (!entry?.refusal) return undefined;
  const { refusal, event } = entry;
  const behind = others.filter(({ game }) => game === entry.game);
  const stale = refusal.code === "stale";
  const overruled = /** @type {GameEvent} */ ({ ...event, overrule: true });
  const body = () => [
    h("p.hint", describe(event)),
    h("p", refusal.detail),
    behind.length > 0 &&
      h(
        "div.note",
        t("behind", { n: behind.length }),
        h(
          "ul",
          behind.map(({ event }) => h("li", describe(event))),
        ),
      ),
    button(".primary", behind.length ? t("dropAll") : t("ok"), () => drop([entry, ...behind])),
    behind.length > 0 && button("", t("dropOne"), () => drop([entry], entry.seq)),
    refusal.can_overrule && button("", t("overrule"), () => insist(entry, { event: overruled })),
    stale &&
      event.type !== "undo" &&
      button("", t("enterAnyway"), () => insist(entry, { opens: true, seq: undefined })),
  ];
  return { title: t(stale ? "overtaken" : "notRecorded"), body };
}
