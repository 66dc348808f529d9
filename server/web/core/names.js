// Which names are the same. Only the referee knows, so the page asks, and until then goes by the exact text.

import { call, fetched } from "./api.js";

/** @type {Map<string, string>} */
const keys = new Map();

const unknown = (/** @type {string[]} */ names) => names.filter((name) => !keys.has(name));

/** @param {string[]} names */
export async function learnNames(names) {
  const asked = unknown(names);
  if (!asked.length) return;
  /** @type {NameKeys} */
  const reply = await call("POST", "/name-keys", { body: { names: asked } });
  for (const [index, name] of asked.entries()) keys.set(name, reply.keys[index]);
}

/** For a screen: it is drawn again once the referee has answered. @param {string[]} names */
export const askAbout = (names) =>
  unknown(names).length > 0 && fetched("names", JSON.stringify(names), "", () => learnNames(names));

/** @param {string} one @param {string} other */
export const same = (one, other) => one === other || (keys.has(one) && keys.get(one) === keys.get(other));

/** The names without repeats, each as it first appears. @param {string[]} names */
export const distinct = (names) =>
  names.filter((name, index) => name && names.findIndex((other) => same(name, other)) === index);
