// Tables of figures, with a row for each player.

import { h } from "../core/dom.js";
import { kinds, nameOf, screensOf } from "../core/kinds.js";
import { figure, t } from "../core/words.js";
import { columnHeads, panel } from "../parts/controls.js";
import { named } from "../parts/players.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {[head: Child, ...cells: Child[]]} Row */

/** The letters of a name that fit on a phone beside a place and five figures. */
const ROOM = 7;

/** @param {Row} row */
const line = ([head, ...cells]) =>
  h(
    "tr",
    h("th", { scope: "row" }, head),
    cells.map((cell) => h("td", cell)),
  );

/** @param {string[]} heads @param {Row[]} rows @param {{sum?: Row, stacked?: boolean}} [options] */
export const figures = (heads, rows, { sum, stacked } = {}) =>
  h(
    "table.records",
    { class: stacked && "stacked" },
    columnHeads(heads),
    h("tbody", rows.map(line)),
    sum && h("tfoot", line(sum)),
  );

/** The standings for each kind of game, and each title, that was played. @param {AllTime} all @param {(player: string, label: Child) => Child} [opener] */
export const records = (all, opener = (_, label) => h("span.row", label)) =>
  kinds().map((kind) => {
    const { heads, rows } = screensOf(kind).allTime(all);
    const stacked = rows.some(([{ player }]) => player.length > ROOM);
    /** @type {Map<string, Row[]>} */
    const titles = new Map();
    for (const [{ player, rank, title }, ...numbers] of rows) {
      /** @type {Row} */
      const line = [opener(player, [h("span.rank", rank), " ", named(player)]), ...numbers.map(figure)];
      titles.set(title ?? "", [...(titles.get(title ?? "") ?? []), line]);
    }
    return [...titles].map(([title, lines]) =>
      panel(nameOf({ kind, rules: { title } }), figures([t("player"), ...heads], lines, { stacked })),
    );
  });
