// The scores deal by deal, as a line for each player with the name at its end.

import { h } from "../core/dom.js";
import { figure, t } from "../core/words.js";
import { colourOf, numberOf } from "./players.js";

const LEFT = 36;
const RIGHT = 236;
const LINE_HEIGHT = 14;
const LONGEST_NAME = 8;

/** @param {Sheet} sheet */
export function chart(sheet) {
  const rows = sheet.rows.filter((row) => row.type === "deal" || row.payments.length);
  if (!rows.length) return undefined;
  const lines = sheet.players.map((player) => {
    const scores = [sheet.starting_score, ...rows.map((row) => numberOf(row.scores, player) ?? sheet.starting_score)];
    return { player, scores, last: scores[rows.length] };
  });
  const all = lines.flatMap((line) => line.scores);
  const low = all.reduce((a, b) => Math.min(a, b));
  const high = all.reduce((a, b) => Math.max(a, b), low + 1);
  const bottom = Math.max(130, LINE_HEIGHT * lines.length + 10);
  const x = (/** @type {number} */ step) => LEFT + ((RIGHT - LEFT) * step) / rows.length;
  const y = (/** @type {number} */ score) => bottom - ((bottom - 10) * (score - low)) / (high - low);

  const start = sheet.starting_score;
  const clear = [low, high].every((score) => Math.abs(y(score) - y(start)) > LINE_HEIGHT);
  const levels = (clear ? [low, start, high] : [low, high]).map((score) => [
    h("path.level", { d: `M${LEFT} ${y(score)}H${RIGHT}` }),
    h("text", { x: LEFT - 6, y: y(score) + 4, "text-anchor": "end" }, figure(score)),
  ]);
  const every = Math.ceil(rows.length / 10);
  const deals = rows.map(
    ({ deal }, index) =>
      deal && deal % every === 0 && h("text", { x: x(index + 1), y: bottom + 16, "text-anchor": "middle" }, deal),
  );

  let above = Number.NEGATIVE_INFINITY;
  const drawn = lines
    .sort((a, b) => b.last - a.last)
    .map(({ player, scores, last }, index) => {
      // Labels keep a line apart, and leave room for those below.
      above = Math.min(Math.max(y(last), above + LINE_HEIGHT), bottom - LINE_HEIGHT * (lines.length - index - 1));
      const letters = [...player];
      const name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : player;
      return h(
        "g",
        { class: colourOf(player) },
        h("polyline", { points: scores.map((score, step) => `${x(step)},${y(score)}`).join(" ") }),
        h("path.leader", { d: `M${RIGHT} ${y(last)}L${RIGHT + 10} ${above}` }),
        h("text", { x: RIGHT + 12, y: above + 4 }, `${figure(last)} ${name}`),
      );
    });
  return h(
    "svg.chart",
    { viewBox: `0 0 340 ${bottom + 22}`, role: "img", "aria-label": t("chart") },
    levels,
    deals,
    drawn,
  );
}
