// House rules as a form and as a list, both drawn from what the service says of the game.

import { h } from "../core/dom.js";
import { described, screensOf } from "../core/kinds.js";
import { cardName, t } from "../core/words.js";
import { face, stakesLine } from "./cards.js";
import { numberField, selectField, textField, toggle, wholeNumber } from "./controls.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {Record<string, string>} Wishes House rules as typed. An empty one is left to the referee. */
/** @typedef {Omit<HouseRule, "default"> & {default: any}} Rule */

/** The rule for what the game before left on the star. It holds for one game, and is seldom typed. */
const CARRIED = "opening_star";

/** The wishes that may hold for the next game too. @param {Wishes} wishes */
export const lasting = (wishes) =>
  Object.fromEntries(Object.entries(wishes).filter(([key]) => key.split(".")[0] !== CARRIED));

/** The rules that exist with these wishes, each with the default that it then has. @param {Kind} kind @param {Wishes} wishes @returns {Rule[]} */
function offered(kind, wishes) {
  const all = described(kind).house_rules;
  return all.flatMap((rule) => {
    const governing = all.find(({ name }) => name === rule.depends_on);
    if (!governing) return rule;
    const usual = rule.defaults?.[wishes[governing.name] || `${governing.default}`];
    return usual === undefined ? [] : { ...rule, default: usual };
  });
}

/** Phones already keep `stakes` under the card alone. @param {Rule} rule @param {string} card */
const wishFor = ({ name }, card) => (name === "stakes" ? card : `${name}.${card}`);

/** @param {Rule} rule @param {Wishes} wishes @returns {unknown} Undefined if it is left out. */
function wished(rule, wishes) {
  if (rule.type === "number_per_card") {
    const cards = Object.keys(rule.default).filter((card) => wishes[wishFor(rule, card)]);
    const numbers = cards.map((card) => [card, wholeNumber(wishes[wishFor(rule, card)])]);
    return cards.length ? Object.fromEntries(numbers) : undefined;
  }
  const text = wishes[rule.name];
  if (!text) return undefined;
  if (rule.type === "number") return wholeNumber(text);
  return rule.type === "flag" ? text === "yes" : text;
}

/** @param {Kind} kind @param {Wishes} wishes @returns {Rules} */
export function rulesOf(kind, wishes) {
  const rules = offered(kind, wishes).map((rule) => [rule.name, wished(rule, wishes)]);
  return Object.fromEntries(rules.filter(([, value]) => value !== undefined));
}

/** @param {Rule} rule @param {number} number */
const takes = ({ least, most }, number) => least == null || most == null || (number >= least && number <= most);

/** @param {Rule} rule @returns {string[][]} Its values, with their labels. */
const optionsOf = ({ cards, choices }) => cards?.map((card) => [card, cardName(card)]) ?? Object.entries(choices ?? {});

/** @param {Kind} kind @param {Wishes} wishes @param {(changes: Wishes) => void} wish */
export function rulesForm(kind, wishes, wish) {
  const number = (
    /** @type {string} */ key,
    /** @type {Child} */ label,
    /** @type {unknown} */ placeholder,
    /** @type {Rule} */ rule,
  ) =>
    numberField(label, wishes[key] ?? "", (text) => wish({ [key]: text }), {
      placeholder,
      "aria-invalid": Boolean(wishes[key]) && !takes(rule, wholeNumber(wishes[key])),
    });
  /** @param {Rule} rule @returns {Child} */
  const field = (rule) => {
    const { name, label, type } = rule;
    if (type === "number") return number(name, label, rule.default ?? rule.unset_label, rule);
    if (type === "number_per_card") {
      const card = (/** @type {[string, unknown]} */ [card, usual]) =>
        number(wishFor(rule, card), face(card, ".tiny"), usual, rule);
      const fields = h("div.columns", Object.entries(rule.default).map(card));
      return name === CARRIED ? h("details", h("summary.hint", label), fields) : [h("p.hint", label), fields];
    }
    if (type === "text") {
      const props = { placeholder: rule.unset_label, maxlength: rule.most };
      return textField(label, wishes[name] ?? "", (text) => wish({ [name]: text }), props);
    }
    if (type === "flag") {
      const set = (/** @type {boolean} */ on) => wish({ [name]: on === rule.default ? "" : on ? "yes" : "no" });
      return toggle(label, Boolean(wished(rule, wishes) ?? rule.default), set);
    }
    // What was chosen under another choice may mean something else under this one.
    const dependents = described(kind).house_rules.filter((other) => other.depends_on === name);
    const cleared = Object.fromEntries(dependents.map((other) => [other.name, ""]));
    const choose = (/** @type {string} */ value) => wish({ ...cleared, [name]: value === rule.default ? "" : value });
    return selectField(label, wishes[name] || rule.default, optionsOf(rule), choose);
  };
  // A game's name comes before its rules, and the numbers that come first share a row.
  const all = offered(kind, wishes);
  const texts = all.filter(({ type }) => type === "text");
  const rules = all.filter(({ type }) => type !== "text");
  const first = rules.filter((_, index) => rules.slice(0, index + 1).every(({ type }) => type === "number"));
  return [texts.map(field), h("div.columns", first.map(field)), rules.slice(first.length).map(field)];
}

/** A sentence on the first number that its rule does not take. @param {Kind} kind @param {Wishes} wishes */
export function outOfRange(kind, wishes) {
  const rule = offered(kind, wishes).find((rule) => {
    const value = wished(rule, wishes) ?? {};
    const numbers = typeof value === "object" ? Object.values(value) : [value];
    return numbers.some((number) => !takes(rule, number));
  });
  return rule && t("outOfRange", { ...rule });
}

/** @param {Game} game */
export function rulesInForce(game) {
  /** @type {Record<string, any>} */
  const values = game.rules;
  const rules = offered(game.kind, values).map((rule) => ({ ...rule, value: values[rule.name] }));
  const perCard = rules.filter(({ type }) => type === "number_per_card");
  const inWords = (/** @type {typeof rules[number]} */ { type, value, choices, unset_label }) => {
    if (type === "flag") return t(value ? "yes" : "no");
    return type === "card" ? cardName(value) : (choices?.[value] ?? value ?? unset_label);
  };
  const facts = [
    ...rules.filter((rule) => !perCard.includes(rule)).map((rule) => [rule.label, inWords(rule)]),
    ...(screensOf(game.kind).facts?.(game) ?? []),
  ];
  return [
    h(
      "dl.facts",
      facts.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
    ),
    perCard
      .filter(({ name, value }) => name !== CARRIED || Object.values(value).some(Boolean))
      .map(({ label, value }) => stakesLine(label, value)),
  ];
}
