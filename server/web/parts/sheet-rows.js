// What the sheet and the forms for its deals share.

import { h } from "../core/dom.js";
import { go } from "../core/state.js";
import { figure, t } from "../core/words.js";
import { gain, numberOf, tiled } from "./players.js";

const MARKS = /** @type {const} */ (["inserted", "restated", "amended", "overruled"]);
/** The fields of a row that can change while its deal and result stay the same. */
const DERIVED = ["text", "payments", "changes", "scores", "stakes", ...MARKS];

/** @param {SheetRow} row */
export const marks = (row) => MARKS.map((mark) => row[mark] && h("small.tag", t(mark)));

/** Each player's score, and how it moved. @param {Kind} kind @param {string[]} players @param {Record<string, number>} scores @param {Record<string, number> | null} [changes] */
export function cells(kind, players, scores, changes) {
  const cell = (/** @type {string} */ player) => {
    const score = numberOf(scores, player);
    return h(
      "span.cell",
      { "data-testid": "cell" },
      tiled(player),
      " ",
      h("b", score === undefined ? "–" : figure(score)),
      " ",
      gain(numberOf(changes, player)),
    );
  };
  return h("span.cells", { class: kind }, players.map(cell));
}

/** The finished deals, in order. @param {Sheet} sheet */
export const dealsOf = (sheet) => sheet.rows.filter(({ type }) => type === "deal");

/** It changes when the number `deal` comes to mean another deal, even one with the same result. @param {Sheet} sheet @param {number} deal */
export function stampOf(sheet, deal) {
  const deals = dealsOf(sheet).slice(0, deal);
  const told = Object.entries(deals[deal - 1] ?? {}).filter(([field]) => !DERIVED.includes(field));
  const struck = (sheet.struck ?? []).filter(({ before }) => before <= deal);
  const inserted = deals.filter((row) => row.inserted);
  return JSON.stringify([deals.length, struck.length, inserted.length, told]);
}

/** @param {Sheet} sheet @param {number} deal @param {Partial<import("../core/state.js").Place>} [more] */
export const openDeal = (sheet, deal, more) =>
  go("deal", { deal, stamp: stampOf(sheet, deal), ...more }, more ? "replaceState" : "pushState");
