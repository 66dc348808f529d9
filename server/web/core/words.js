// The page's own sentences. The referee has its own, in the same language.

import { kinds, loadDescriptions } from "./kinds.js";
import { state, update } from "./state.js";

/** @typedef {typeof import("../sharing/words/en.js").default & typeof import("../say/words/en.js").default} LateWords */
/** @typedef {typeof import("../words/en.js").default & import("../games/index.js").GameWords & LateWords} Catalogue */
/** @typedef {keyof Catalogue} Word */

export const LANGUAGES = { sv: "Svenska", nb: "Norsk bokmål", en: "English" };

export let language = "en";
/** @type {Catalogue} */
let catalogue;
/** The folders whose words came after the first screen. @type {string[]} */
const added = [];

/** @param {string} folder @param {string} code */
const wordsIn = (folder, code) => import(`../${folder}/words/${code}.js`);

/** Loads a folder's words, now and at each change of language. @param {string} folder */
export async function addWords(folder) {
  added.push(folder);
  const words = await wordsIn(folder, language);
  Object.assign(catalogue, words.default);
}

/** Loads the language given, else the one chosen before, else the phone's. @param {string} [wish] */
export async function loadLanguage(wish) {
  const codes = navigator.languages.map((tag) =>
    tag
      .toLowerCase()
      .split("-")[0]
      .replace(/^n[no]$/, "nb"),
  );
  const code = [wish, state.choices.language, ...codes].find((code) => code && code in LANGUAGES) ?? "en";
  const folders = [".", ...kinds().map((kind) => `games/${kind}`), ...added];
  const words = folders.map((folder) => wordsIn(folder, code));
  const [useDescriptions, ...modules] = await Promise.all([loadDescriptions(code), ...words]);
  useDescriptions();
  catalogue = Object.assign({}, ...modules.map((module) => module.default));
  language = code;
  document.documentElement.lang = code;
  update();
}

/** A message, with its `{blanks}` filled. A pair is singular and plural, by `n`. @param {Word} word @param {Record<string, unknown>} [facts] */
export function t(word, facts = {}) {
  const message = catalogue[word];
  const form = typeof message === "string" ? message : message[facts.n === 1 ? 0 : 1];
  return form.replace(/\{(\w+)\}/g, (_, blank) => `${facts[blank]}`);
}

export const locale = () => (language === "en" ? "en-GB" : language);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(locale()).format(names);

/** @param {string} day Such as `2026-07-12`. @param {"medium" | "full"} [dateStyle] */
export const spokenDay = (day, dateStyle = "medium") =>
  new Date(day).toLocaleDateString(locale(), { dateStyle, timeZone: "UTC" });

/** A number with a real minus sign. @param {number} number */
export const figure = (number) => `${number}`.replace("-", "−");

/** @param {number} change */
export const signed = (change) => (change > 0 ? `+${change}` : figure(change));

/** @param {string} card Such as `10D`. */
export function cardParts(card) {
  const rank = card.slice(0, -1);
  const suit = "SHDC".indexOf(card.slice(-1));
  const court = ["J", "Q", "K", "A"].indexOf(rank);
  const pick = (/** @type {Word} */ word, /** @type {number} */ index) => t(word).split(" ")[index];
  return {
    letter: court < 0 ? rank : pick("courtLetters", court),
    // The selector keeps phones from drawing the suit as an emoji.
    symbol: `${"♠♥♦♣"[suit]}\ufe0e`,
    red: suit === 1 || suit === 2,
    name: t("cardName", { rank: court < 0 ? rank : pick("courtNames", court), suit: pick("suitNames", suit) }),
  };
}

/** @param {string} card */
export const cardName = (card) => (card === "JOKER" ? t("theJoker") : cardParts(card).name);
