// One player's page: wins, chips over time, and the record against each of the others.

import { h } from "../core/dom.js";
import { described, nameOf } from "../core/kinds.js";
import { same } from "../core/names.js";
import { canPlay, remember, state } from "../core/state.js";
import { signed, spokenDay, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { LETTER, WIDTH } from "../parts/chart.js";
import { panel, toggle } from "../parts/controls.js";
import { named } from "../parts/players.js";
import { attempt } from "../parts/questions.js";
import { answerFor, PERIODS, periodPicker, seasonChoice, summary } from "./period.js";
import { figures } from "./records.js";

const [TOP, BOTTOM] = [10, 110];
/** With more games than this, their dots would run together. */
const MOST_DOTS = 40;

export function playerPage() {
  const { player = "" } = state.place;
  const [chosen, set] = seasonChoice();
  const answer = answerFor("players/record", chosen, { player });
  const { data } = answer;
  const setGuest = (/** @type {boolean} */ guest) =>
    attempt(async () => {
      await keeper.setGuest(player, guest);
      if (guest) remember({ names: state.names.filter((name) => !same(name, player)) });
    }, "guest");
  return [
    h("h1", named(data?.player ?? player)),
    periodPicker(PERIODS, chosen, set, answer.typo),
    summary(answer),
    data?.kinds.map(record),
    data && canPlay() && h("div.panel", toggle(t("isGuest"), data.guest, setGuest), h("p.hint", t("guestHint"))),
  ];
}

/** @param {KindRecord} record */
function record({ kind, title, finished, wins, win_rate, games, rivals }) {
  return panel(
    nameOf({ kind, rules: { title } }),
    win_rate === null
      ? h("p", t("noneFinished"))
      : h("p", h("b.score", `${win_rate} %`), " ", t("winRate", { wins, n: finished })),
    described(kind).has_chips && [h("h3", t("chipsOverTime")), trend(games)],
    rivals.length > 0 &&
      figures(
        [t("against"), t("column_ahead"), t("column_level"), t("column_behind")],
        rivals.map(({ player, ahead, level, behind }) => [named(player), ahead, level, behind]),
      ),
  );
}

/** The total from nothing, and after each game. @param {KindRecord["games"]} games */
function trend(games) {
  const totals = [0, ...games.map(({ total }) => total)];
  const low = totals.reduce((a, b) => Math.min(a, b));
  const high = totals.reduce((a, b) => Math.max(a, b), low + 1);
  const [first, last] = [games[0], games[games.length - 1]];
  const left = LETTER * Math.max(signed(low).length, signed(high).length) + 6;
  const right = WIDTH - LETTER * signed(last.total).length - 8;
  const x = (/** @type {number} */ step) => left + ((right - left) * step) / games.length;
  const y = (/** @type {number} */ total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  // Zero is drawn, and a label that would lie on it is not.
  const levels = [...new Set([0, low, high])].filter((level) => !level || Math.abs(y(level) - y(0)) > 12);
  return h(
    "svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${BOTTOM + 22}`,
      role: "img",
      "aria-label": `${t("chipsOverTime")}: ${signed(last.total)}`,
    },
    levels.map((level) => [
      h("path.level", { d: `M${left} ${y(level)}H${right}` }),
      h("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, signed(level)),
    ]),
    h("text", { x: left, y: BOTTOM + 18 }, spokenDay(first.played_on)),
    last.played_on !== first.played_on &&
      h("text", { x: right, y: BOTTOM + 18, "text-anchor": "end" }, spokenDay(last.played_on)),
    h(
      "g.seat4",
      h("polyline", { points: totals.map((total, step) => `${x(step)},${y(total)}`).join(" ") }),
      games.length <= MOST_DOTS && games.map(({ total }, at) => h("circle", { cx: x(at + 1), cy: y(total), r: 2.5 })),
      h("text", { x: right + 8, y: y(last.total) + 4 }, signed(last.total)),
    ),
  );
}
