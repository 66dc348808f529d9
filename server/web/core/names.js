// Which names are the same. Only the referee knows, so until it has come the page goes by the exact text.

import { later } from "./later.js";

/** @type {Map<string, string>} */
const keys = new Map();

/** @param {string} name */
function keyOf(name) {
  if (later && !keys.has(name)) keys.set(name, later.nameKey(name));
  return keys.get(name) ?? name;
}

/** @param {string} one @param {string} other */
export const same = (one, other) => keyOf(one) === keyOf(other);

/** The names without repeats, each as it first appears. @param {string[]} names */
export const distinct = (names) =>
  names.filter((name, index) => name && names.findIndex((other) => same(name, other)) === index);
