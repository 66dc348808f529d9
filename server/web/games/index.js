// The games, a folder each with its screens, its words and its style.

import komet from "./komet/index.js";
import points from "./points/index.js";
import svarteper from "./svarteper/index.js";

/** @typedef {typeof import("./komet/words/en.js").default & typeof import("./svarteper/words/en.js").default & typeof import("./points/words/en.js").default} GameWords */

/** @type {Record<Kind, import("../core/kinds.js").GameScreens>} */
export const GAMES = { komet, svarteper, points };
