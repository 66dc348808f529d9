// The words and the style of inviting, which the first screen does without.

import { addStyle } from "../core/styles.js";
import { addWords } from "../core/words.js";

/** @type {Promise<unknown> | undefined} */
let prepared;

export function prepareSharing() {
  prepared ??= Promise.all([addWords("sharing"), addStyle("sharing/style.css")]);
  return prepared;
}
