// Buttons, fields and icons.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../core/dom.js").Props} Props */

const ICONS = {
  table: "M9 3h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9zM9 3v16M9 6 3 8l4 13 6-2M14.5 8l2 3-2 3-2-3z",
  sheet: "M5 20v-8M12 20V4M19 20V9",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  comet: "M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0M6 12l7-8M11 13 21 3M12 18l8-7",
  up: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  words: "M4 4h16v12H10l-5 4v-4H4zM8 8h8M8 12h5",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @param {string} look Classes, such as `.primary`. @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export const button = (look, label, onclick, props) => h(`button${look}`, { type: "button", onclick, ...props }, label);

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export const iconButton = (name, label, onclick, props) =>
  button(".plain.square", icon(name), onclick, { "aria-label": label, ...props });

/** @param {string} title @param {Child[]} content */
export const panel = (title, ...content) => h("section.panel", { "aria-label": title }, h("h2", title), content);

/** @param {string[]} heads */
export const columnHeads = (heads) =>
  h(
    "thead",
    h(
      "tr",
      heads.map((head) => h("th", { scope: "col" }, head)),
    ),
  );

/** @param {(value: string) => void} set */
const typed = (set) => (/** @type {{target: HTMLInputElement}} */ event) => set(event.target.value);

/** @param {Child} label @param {string} value @param {(value: string) => void} set @param {Props} [props] */
export const textField = (label, value, set, props) =>
  h("label.field", h("span", label), h("input", { value, oninput: typed(set), autocomplete: "off", ...props }));

/** NaN unless it is plain digits, so that "1,5" is never taken for another number. @param {string} text */
export const wholeNumber = (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

/** @param {Child} label @param {string} value @param {(value: string) => void} set @param {Props} [props] */
export const numberField = (label, value, set, props) =>
  textField(label, value, set, {
    inputmode: "numeric",
    maxlength: 7,
    "aria-invalid": value !== "" && Number.isNaN(wholeNumber(value)),
    ...props,
  });

/** @param {Child} label @param {string} value @param {string[][]} options Values with their labels. @param {(value: string) => void} set */
export function selectField(label, value, options, set) {
  const choices = options.map(([value, label]) => h("option", { value }, label ?? value));
  return h("label.field", h("span", label), h("select", { value, onchange: typed(set) }, choices));
}

/** One of a few. @template {string} T @param {string} label @param {[T, string][]} options @param {T} value @param {(value: T) => void} set */
export const options = (label, options, value, set) =>
  h(
    "div.pills.options",
    { role: "group", "aria-label": label },
    options.map(([one, text]) => button(".pill", text, () => set(one), { "aria-pressed": one === value })),
  );

/** @param {Child} label @param {boolean} on @param {(on: boolean) => void} set */
export const toggle = (label, on, set) =>
  button(".toggle", label, () => set(!on), { role: "switch", "aria-checked": on });

/** @param {string} label @param {number} value @param {(value: number) => void} set */
export const stepper = (label, value, set, least = 0) =>
  h(
    "div.stepper",
    h("span.name", { "data-testid": "name" }, label),
    button(".square", "−", () => set(value - 1), {
      "aria-label": t("fewer", { label }),
      disabled: value <= least,
      "data-repeats": label,
    }),
    h("output", value),
    button(".square", "+", () => set(value + 1), { "aria-label": t("oneMore", { label }), "data-repeats": label }),
  );

/** Enter in a field does the same as the form's button. @param {string} look @param {() => unknown} submit @param {Child[]} content */
export function form(look, submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${look}`, { onsubmit }, content);
}

/** The same file can be picked again afterwards. @param {string} label @param {(file: File) => Promise<unknown>} use */
export function fileButton(label, use) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (file) use(file).finally(() => Object.assign(target, { value: "" }));
  };
  return h("label.file", label, h("input", { type: "file", onchange }));
}

/** What stands in for an answer that has not come. @param {{problem?: {detail: string}}} answer */
export const pending = ({ problem }) => h("p.hint", problem?.detail ?? t("loading"));
