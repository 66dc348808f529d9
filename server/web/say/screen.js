// A line of text, typed or dictated: what the referee makes of it, and one tap to save.

import { h } from "../core/dom.js";
import { choose, draft, leave, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, form, iconButton, textField, toggle } from "../parts/controls.js";
import { calls, result, saveBar, saveUnlessRepeated } from "../parts/referee.js";
import { examples, preview } from "../referee/play.js";
import { canListen, isListening, listen, stopListening, whyNotHeard } from "./listening.js";

const LONGEST_LINE = 1000;

/** @param {Game} game */
export function say(game) {
  const [{ text, dictated }, set, clear] = draft("say", game.id, { text: "", dictated: false });
  const setText = (/** @type {string} */ text) => set({ text, dictated: false });
  // A dictated line stays one while a word of it is put right.
  const edit = (/** @type {string} */ text) => set({ text, dictated: dictated && text.trim() !== "" });
  const hear = (/** @type {string} */ text) => set({ text, dictated: true });
  /** @type {Entered | undefined} */
  const line = text.trim() ? { type: "line", text, forms: dictated ? "sentences" : "all" } : undefined;
  const { data, problem } = line ? preview(game, line) : {};
  const unread = problem && ["not_understood", "ambiguous"].includes(problem.code) ? problem : undefined;
  const saved = () => {
    clear();
    stopListening();
    if (data?.game.phase === "finished") leave();
  };
  const submit = () => line && data && !data.dry_run && saveUnlessRepeated(game, line, saved);
  const field = { autofocus: true, enterkeyhint: "done", maxlength: LONGEST_LINE, spellcheck: "false" };
  return [
    h("h1", t("say"), " ", h("small", game.prompt)),
    form(
      ".said",
      submit,
      textField(t("sayLabel"), text, edit, field),
      canListen() &&
        state.choices.listens &&
        iconButton("microphone", t("sayListen"), () => (isListening() ? stopListening() : listen(hear)), {
          "aria-pressed": isListening(),
        }),
    ),
    whyNotHeard() && h("p.refusal", { role: "alert" }, whyNotHeard()),
    h("div.stack", { role: "status" }, data && understood(data), unread && misread(unread, setText)),
    line
      ? saveBar(game, unread || data?.dry_run ? undefined : line, { stays: true, saved })
      : [result(game), calls(game), listOfExamples(game), button("", t("sayDone"), () => leave()), settings()],
  ];
}

/** @param {import("../referee/play.js").Tried} tried */
function understood({ text, calls }) {
  const told = calls.map((call) => h("li", call.text));
  return h(
    "section.panel.understood",
    { "aria-label": t("sayUnderstood") },
    h("h2", h("small", t("sayUnderstood")), " ", h("span", text)),
    told.length > 0 && h("ul.payments", told),
  );
}

/** Not in red: half a sentence is no mistake. @param {import("../core/refusal.js").Trouble} problem @param {(text: string) => void} setText */
function misread({ detail, readings }, setText) {
  if (!readings) return h("p.hint", detail);
  const choices = readings.map(({ line, text }) => button(".item", text ?? line, () => setText(line)));
  return h("section.panel", h("h2", t("sayWhich")), h("div.list", choices));
}

/** @param {Game} game */
function listOfExamples(game) {
  const lines = examples(game).data?.map((line) => h("li", line));
  return h("section.examples", { "aria-label": t("sayLike") }, h("h2", t("sayLike")), h("ul", lines));
}

const settings = () =>
  h(
    "div.panel",
    toggle(t("sayButton"), Boolean(state.choices.sayButton), (sayButton) => choose({ sayButton })),
    canListen() && [
      toggle(t("sayListens"), Boolean(state.choices.listens), (listens) => choose({ listens })),
      h("p.hint", t("sayWhereSoundGoes")),
    ],
  );
