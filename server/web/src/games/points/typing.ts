// What the keys make of a box. The referee adds up its sum.

import { views } from "../../state/engine.ts";

/** More than anyone types. A box that is cut off here is refused. */
const LONGEST = 60;
export const ERASE = "Backspace";

/** In a box that was just chosen, a digit replaces the number, and gets this sign. */
export type Restart = string | null;

const negated = (text: string) => (text.startsWith("-") ? text.slice(1) : `-${text.replace(/^\+/, "")}`);

/** A box after a key. What a keyboard types stays as it is, number or not. */
export function typedOnto(text: string, restart: Restart, key: string): [string, Restart] {
  if (key === ERASE) return [text.slice(0, -1), null];
  // In such a box, minus alone turns the number round, and minus with digits after it is a new one.
  if (key === "-" && restart !== null && !isSum(text)) return [negated(text), negated(restart)];
  // A sign takes the place of the one before it, and twice is none.
  if (key === "-" || key === "+") return [text.endsWith(key) ? text.slice(0, -1) : text.replace(/[-+]?$/, key), null];
  const kept = restart !== null && /\d/.test(text) ? restart : text;
  return [
    (kept + key)
      .replace(/(^|[-+])0(\d)$/, "$1$2")
      .replace(/(\d{9})\d/, "$1")
      .slice(0, LONGEST),
    null,
  ];
}

/** It has a sign after a digit, so it is a sum or on its way to be. */
export const isSum = (text: string): boolean => /\d\s*[-+]/.test(text);

/** What a box comes to so far. In a game that counts down, what has no sign is taken off. */
export function pointsIn(text: string, countsDown: boolean): number | undefined {
  // "5 minus" is said for −5, too.
  const whole = text
    .trim()
    .replace(/\s*([-+])\s*/g, "$1")
    .replace(/^(\d+)-$/, "-$1")
    .replace(/[-+]$/, "");
  const sum = text.length < LONGEST ? views.sum(whole) : undefined;
  return sum && countsDown && !/^[-+]/.test(whole) ? -sum : sum;
}

/** The text that gives `points`. */
export const textFor = (points: number, countsDown: boolean): string =>
  countsDown && points > 0 ? `+${points}` : `${points}`;
