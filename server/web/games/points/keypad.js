// The keypad. A phone's own has no minus on its number pad, and would cover the players.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/controls.js";

/** More than any score has, so that one which is cut off here is refused. */
const LONGEST = 9;
const ERASE = "Backspace";
const NEGATE = "Negate";

/** @typedef {string | null} Restart In a box that was just chosen a digit replaces the number, and gets this sign. */

/** A box after a key. What a keyboard types stays as it is, number or not. @param {string} text @param {Restart} restart @param {string} key @returns {[string, Restart]} */
export function typedOnto(text, restart, key) {
  const negated = (/** @type {string} */ text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
  if (key === ERASE) return [text.slice(0, -1), null];
  // Minus alone turns the number round, and minus with digits after it is a new one.
  if (key === NEGATE || (key === "-" && restart !== null))
    return [negated(text), restart === null ? null : negated(restart)];
  const kept = restart !== null && /\d/.test(text) ? restart : text;
  return [(kept + key).replace(/^(-?)0(\d)/, "$1$2").slice(0, LONGEST), null];
}

/**
 * The keypad under `boxes`. A keyboard works it too, and its Tab goes from box to box.
 * @param {import("../../core/dom.js").Child} boxes
 * @param {{scope: string, press: (key: string) => void, next: () => void, leave: () => void, restZero?: () => void}} actions
 * A key may be tapped twice in a row for as long as `scope` stays the same.
 */
export function keypad(boxes, { scope, press, next, leave, restZero }) {
  const repeating = { "data-repeats": scope, tabindex: -1 };
  const key = (/** @type {string} */ key) => button(".key", key, () => press(key), repeating);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [pad, target] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
    const isOnButton = target !== pad && !target.matches(".box");
    const isTyped = event.key === ERASE || (event.key.length === 1 && !(event.key === " " && isOnButton));
    const goesOn = event.key === "Enter" && !isOnButton;
    if (event.key === "Tab") leave();
    if ((!isTyped && !goesOn) || event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    if (goesOn) next();
    else press(event.key.replace("−", "-"));
    // After the drawing, which marks the box.
    queueMicrotask(() => /** @type {HTMLElement | null} */ (pad.querySelector("[aria-current=true]"))?.focus());
  };
  return h(
    "div.scoring",
    { tabindex: -1, autofocus: true, onkeydown, "data-testid": "scoring" },
    boxes,
    h(
      "div.keypad",
      { role: "group", "aria-label": t("keypad") },
      [..."123"].map(key),
      button(".key.aid", "⌫", () => press(ERASE), { "aria-label": t("erase"), ...repeating }),
      [..."456"].map(key),
      button(".key.aid", "−", () => press(NEGATE), { "aria-label": t("minus"), tabindex: -1 }),
      [..."789"].map(key),
      button(".aid.onward", t("nextPlayer"), next, { ...repeating, "data-repeats": "next" }),
      button(".aid.rest", t("restZero"), () => restZero?.(), { disabled: !restZero }),
      key("0"),
    ),
  );
}
