// The kinds of game: what the referee says of each, and the screens in its folder. Shared code asks here, and names
// no game.

import { addStyle } from "./styles.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./words.js").Word} Word */
/**
 * @typedef {object} GameScreens
 * @property {() => Child} picture On its button for a new game.
 * @property {boolean} [asksForRules] It has no usual house rules, so New game shows them.
 * @property {[full: Word, brief: Word]} [modes] The button that switches how closely a deal is followed.
 * @property {(game: Game, inFull: boolean, modeButton: Child) => Child} table
 * @property {(game: Game) => string} dealing The heading's words on who deals.
 * @property {(game: Game, given?: GameEvent) => Child} dealEnd `given` is a result to start from.
 * @property {(game: Game, players: string[], row?: SheetRow) => ResultForm} resultForm For a deal on the sheet, filled from `row`.
 * @property {(game: Game) => {felt: Child, prompts: boolean}} watch A watcher's view, and whether the prompt adds to it.
 * @property {(all: AllTime) => Records} allTime
 * @property {(game: Game) => Child} [ending] What ends a game that is about to start, if not just its laps.
 * @property {() => Child} [resultMark] Beside a deal's result.
 * @property {(game: Game) => Child} [underStandings]
 * @property {(game: Game) => [string, Child][]} [facts] What follows from the house rules, for the Rules screen.
 * @property {Record<string, OwnScreen>} own Its other screens, by name.
 */
/**
 * @typedef {object} ResultForm
 * @property {Schemas["DealResult"]} [event] Undefined until the form is complete.
 * @property {string} [hint] What it lacks until then.
 * @property {boolean} same It says what the row says.
 * @property {(changes?: Call["changes"]) => Child} fields
 */
/** @typedef {{show: (game: Game) => Child, menu?: Word}} OwnScreen `menu` lists it under More. */
/** @typedef {{heads: string[], rows: [who: {player: string, rank: number, title?: string | null}, ...figures: number[]][]}} Records */

/** @type {Record<Kind, GameScreens>} */
let screens;
/** @type {KindDescription[]} */
let descriptions = [];

/** Takes in the games' screens, and waits for their styles. @param {Record<Kind, GameScreens>} games */
export function register(games) {
  screens = games;
  return Promise.all(kinds().map((kind) => addStyle(`games/${kind}/style.css`)));
}

/** @param {string} language @returns {Promise<() => void>} Puts them to use, once the rest of the language has come. */
export async function loadDescriptions(language) {
  const response = await fetch(new URL(`../kinds/${language}.json`, import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  /** @type {KindList} */
  const list = await response.json();
  return () => {
    descriptions = list.kinds;
  };
}

export const kinds = () => /** @type {Kind[]} */ (Object.keys(screens));

/** @param {Kind} kind */
export const screensOf = (kind) => screens[kind];

/** @param {Kind} kind */
export const described = (kind) => /** @type {KindDescription} */ (descriptions.find((it) => it.kind === kind));

/** What the table calls a game. @param {{kind: Kind, rules?: {title?: string | null} | null}} game */
export const nameOf = ({ kind, rules }) => rules?.title?.trim() || described(kind).name;
