// What a watcher sees while several games are on: all of them, and the evening's standings. It needs no referee.

import { call, fetched, tablePath } from "../core/api.js";
import { h } from "../core/dom.js";
import { localTime } from "../core/held.js";
import { kinds, nameOf, screensOf } from "../core/kinds.js";
import { state } from "../core/state.js";
import { figure, t } from "../core/words.js";
import { named } from "../parts/players.js";
import { records } from "./records.js";

/** @param {GameSummary} game */
const tile = ({ number, kind, rules, deals_done, standings }) =>
  h(
    "section.panel",
    { "aria-label": `${number}. ${nameOf({ kind, rules })}` },
    h("h2", `${number}. ${nameOf({ kind, rules })} `, h("small", t("deal", { deal: deals_done + 1 }))),
    h(
      "ol",
      standings
        .filter(({ seated }) => seated)
        .map(({ player, rank, score }) => h("li.row", h("span.rank", rank), named(player), h("b", figure(score)))),
    ),
  );

export function board() {
  const games = [...state.running].reverse();
  const now = localTime();
  /** @type {() => Promise<AllTime>} */
  const load = () => call("GET", tablePath(`/standings?period=tonight&now=${now}`));
  const { data } = fetched("tonight", state.key, `${state.results} ${now.slice(0, 13)}`, load);
  const across = Math.ceil(Math.sqrt(games.length));
  const longest = Math.max(0, ...games.map(({ players }) => players.length));
  const tonight = data ? kinds().flatMap((kind) => screensOf(kind).allTime(data).rows).length : 0;
  // The lines that must fit one above the other, which set the size of the text.
  const size = (/** @type {number} */ lines) => `lines${[16, 22, 30, 44].filter((most) => lines > most).length}`;
  return h(
    "div.board",
    games.length > 0 &&
      h(
        "div.tiles",
        {
          class: [`across${Math.min(across, 4)}`, size(Math.ceil(games.length / Math.min(across, 4)) * (longest + 3))],
        },
        games.map(tile),
      ),
    h(
      "div.stack",
      { class: size(tonight + 8) },
      h("h1", t("period_tonight"), " ", h("small", data?.summary)),
      data && records(data),
    ),
  );
}
