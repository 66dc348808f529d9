// The games that are not finished, for a phone to choose its own among.

import { h } from "../core/dom.js";
import { chooseGame, heldId } from "../core/games.js";
import { nameOf } from "../core/kinds.js";
import { canPlay, go, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { button, pending } from "../parts/controls.js";

export function runningGames() {
  const answer = keeper.games(1);
  const heading = h("h1", t("chooseGame"), " ", h("small", t("chooseGameHint")));
  if (!answer.data) return [heading, pending(answer)];
  const others = answer.data.games.filter(
    ({ number, phase }) => phase !== "finished" && !state.running.some((game) => game.number === number),
  );
  const games = [...state.running, ...others];
  const line = (/** @type {GameSummary} */ { id, number, kind, rules, players, deals_done }) =>
    h(
      "li.row",
      button(
        ".game",
        [
          h("b", listed(players), heldId(id) === state.home && h("small.tag", t("openNow"))),
          " ",
          h("small", `${number}. ${nameOf({ kind, rules })} · `, t("dealsDone", { n: deals_done })),
        ],
        () => chooseGame(id),
      ),
    );
  return [
    heading,
    games.length ? h("ol.panel.list", games.map(line)) : h("p.note", t("noneRunning")),
    canPlay() ? button("", t("newGame"), () => go("start")) : button("", t("allGames"), () => chooseGame(undefined)),
  ];
}
