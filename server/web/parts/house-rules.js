// House rules as a form and as a list, both drawn from what the referee says.

import { h } from "../core/dom.js";
import { screensOf } from "../core/kinds.js";
import { face, stakesLine } from "./cards.js";
import { numberField, selectField, textField, toggle } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../referee/bindings.js").NumberField} NumberField */
/** @typedef {import("../referee/bindings.js").RuleField} RuleField */

/** @param {RuleField[]} fields @param {(changes: Record<string, string>) => void} wish */
export function rulesForm(fields, wish) {
  const number = (/** @type {NumberField} */ { key, value, placeholder, invalid }, /** @type {Child} */ label) =>
    numberField(label, value, (text) => wish({ [key]: text }), { placeholder, "aria-invalid": invalid });
  /** @param {RuleField} field @returns {Child} */
  const drawn = (field) => {
    switch (field.type) {
      case "text": {
        const props = { placeholder: field.placeholder, maxlength: field.most };
        return textField(field.label, field.value, (text) => wish({ [field.key]: text }), props);
      }
      case "number":
        return number(field.number, field.number.label);
      case "row": {
        const numbers = field.numbers.map((it) => number(it, it.label));
        return h("div.columns", numbers);
      }
      case "per_card": {
        const cards = field.cards.map((it) => number(it, face(it.label, ".tiny")));
        const row = h("div.columns", cards);
        return field.folded ? h("details", h("summary.hint", field.label), row) : [h("p.hint", field.label), row];
      }
      case "flag":
        return toggle(field.label, field.on, () => wish(field.wishes));
      case "choice": {
        const options = field.options.map(({ value, label }) => [value, label]);
        const choose = (/** @type {string} */ value) =>
          wish(field.options.find((it) => it.value === value)?.wishes ?? {});
        return selectField(field.label, field.value, options, choose);
      }
    }
  };
  return fields.map(drawn);
}

/** @param {Game} game @param {import("../referee/bindings.js").RulesInForce} [inForce] */
export function rulesInForce(game, inForce) {
  const facts = [...(inForce?.facts ?? []), ...(screensOf(game.kind).facts?.(game) ?? [])];
  return [
    h(
      "dl.facts",
      facts.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
    ),
    inForce?.per_card.map(([label, chips]) => stakesLine(label, chips)),
  ];
}
