// The keypad. A phone's own has no minus on its number pad, and would cover the players.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/controls.js";

/** As many as a box has room for. */
const MOST_DIGITS = 7;
const ERASE = "Backspace";

/** @typedef {string | null} Restart In a box that was just chosen a digit replaces the number, and gets this sign. */

/** A box after a key. @param {string} text @param {Restart} restart @param {string} key @returns {[string, Restart]} */
export function typedOnto(text, restart, key) {
  const negated = (/** @type {string} */ text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
  if (key === ERASE) return [text.slice(0, -1), null];
  // Minus alone turns the number round, and minus with digits after it is a new one.
  if (key === "-") return [negated(text), restart === null ? null : negated(restart)];
  const kept = restart !== null && /\d/.test(text) ? restart : text.replace(/^(-?)0$/, "$1");
  return [kept.replace("-", "").length < MOST_DIGITS ? kept + key : kept, null];
}

/**
 * The keypad under `boxes`. A keyboard works it too.
 * @param {import("../../core/dom.js").Child} boxes
 * @param {{scope: string, press: (key: string) => void, next: () => void, restZero?: () => void}} actions A key may
 * be tapped twice in a row for as long as `scope` stays the same.
 */
export function keypad(boxes, { scope, press, next, restZero }) {
  const key = (/** @type {string} */ key) => button(".key", key, () => press(key), { "data-repeats": scope });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const isTyped = /^[\d-]$/.test(event.key) || event.key === ERASE;
    const goesOn = event.key === "Enter" && event.target === event.currentTarget;
    if ((!isTyped && !goesOn) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (isTyped) press(event.key);
    else next();
  };
  return h(
    "div.scoring",
    { tabindex: -1, autofocus: true, onkeydown },
    boxes,
    h(
      "div.keypad",
      [..."123"].map(key),
      button(".key.aid", "⌫", () => press(ERASE), { "aria-label": t("erase"), "data-repeats": scope }),
      [..."456"].map(key),
      button(".key.aid", "−", () => press("-"), { "aria-label": t("minus") }),
      [..."789"].map(key),
      button(".aid.onward", t("nextPlayer"), next),
      button(".aid.rest", t("restZero"), () => restZero?.(), { disabled: !restZero }),
      key("0"),
    ),
  );
}
