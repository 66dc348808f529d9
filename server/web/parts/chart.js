// The scores deal by deal, as a line for each player while they sit, with the name at its end.

import { h } from "../core/dom.js";
import { figure, t } from "../core/words.js";
import { colourOf, numberOf } from "./players.js";
import { shortened } from "./short-names.js";

export const WIDTH = 340;
const LINE_HEIGHT = 14;
/** A wide font's digit, at the chart's size. */
export const LETTER = 7.8;
const LONGEST_NAME = 10;

/** @typedef {[step: number, score: number]} Point */

/** A player's stretches at the table. @param {Sheet} sheet @param {SheetRow[]} steps @param {string} player */
function stretches(sheet, steps, player) {
  /** @type {Point[][]} */
  const runs = [];
  let sits = sheet.rows.find((row) => row.players.length)?.players.includes(player) ?? true;
  /** @type {Point[] | undefined} */
  let run;
  let [step, score] = [0, sheet.starting_score];
  for (const row of sheet.rows) {
    if (row.players.length) sits = row.players.includes(player);
    if (!sits) run = undefined;
    else if (!run) {
      run = [[step, score]];
      runs.push(run);
    }
    score = numberOf(row.scores, player) ?? score;
    if (row === steps[step]) {
      step++;
      run?.push([step, score]);
    }
  }
  return runs;
}

/** @param {Sheet} sheet */
export function chart(sheet) {
  const rows = sheet.rows.filter((row) => row.type === "deal" || row.payments.length);
  if (!rows.length) return undefined;
  const lines = sheet.players.flatMap((player) => {
    const runs = stretches(sheet, rows, player);
    const [step, last] = runs.flat().pop() ?? [];
    if (step === undefined || last === undefined) return [];
    return { player, runs, step, last, label: `${figure(last)} ${shortened(player, sheet.players, LONGEST_NAME)}` };
  });
  const all = lines.flatMap(({ runs }) => runs.flat().map(([, score]) => score));
  const low = all.reduce((a, b) => Math.min(a, b));
  const high = all.reduce((a, b) => Math.max(a, b), low + 1);
  const widest = (/** @type {string[]} */ texts) => LETTER * Math.max(...texts.map((text) => [...text].length));
  const left = widest([figure(low), figure(high)]) + 6;
  const right = WIDTH - 12 - widest(lines.map(({ label }) => label));
  const bottom = Math.max(130, LINE_HEIGHT * lines.length + 10);
  const x = (/** @type {number} */ step) => left + ((right - left) * step) / rows.length;
  const y = (/** @type {number} */ score) => bottom - ((bottom - 10) * (score - low)) / (high - low);

  const start = sheet.starting_score;
  const clear = [low, high].every((score) => Math.abs(y(score) - y(start)) > LINE_HEIGHT);
  const levels = (clear ? [low, start, high] : [low, high]).map((score) => [
    h("path.level", { d: `M${left} ${y(score)}H${right}` }),
    h("text", { x: left - 6, y: y(score) + 4, "text-anchor": "end" }, figure(score)),
  ]);
  const every = Math.ceil(rows.length / 8);
  const deals = rows.map(
    ({ deal }, index) =>
      deal && deal % every === 0 && h("text", { x: x(index + 1), y: bottom + 16, "text-anchor": "middle" }, deal),
  );

  let above = Number.NEGATIVE_INFINITY;
  const drawn = lines
    .sort((a, b) => b.last - a.last)
    .map(({ player, runs, step, last, label }, index) => {
      // Labels keep a line apart, and leave room for those below.
      above = Math.min(Math.max(y(last), above + LINE_HEIGHT), bottom - LINE_HEIGHT * (lines.length - index - 1));
      return h(
        "g",
        { class: colourOf(player) },
        runs.map((run) => h("polyline", { points: run.map(([step, score]) => `${x(step)},${y(score)}`).join(" ") })),
        h("circle", { cx: x(step), cy: y(last), r: 2.5 }),
        step === rows.length && h("path.leader", { d: `M${right} ${y(last)}L${right + 10} ${above}` }),
        h("text", { x: right + 12, y: above + 4 }, label),
      );
    });
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${bottom + 22}`, role: "img", "aria-label": t("chart") },
    levels,
    deals,
    drawn,
  );
}
