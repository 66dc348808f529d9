// The words and the style for a line of text, which the first screen does without.

import { addStyle } from "../core/styles.js";
import { addWords } from "../core/words.js";

export const prepareSay = () => Promise.all([addWords("say"), addStyle("say/style.css")]);
