// The game as it is played, as it ended, or as a watcher sees it.

import { h } from "../core/dom.js";
import { dealOf } from "../core/games.js";
import { described, screensOf } from "../core/kinds.js";
import { mayBeCleared } from "../core/lasting.js";
import { later } from "../core/later.js";
import { ANY_VISIT, canPlay, choose, draft, go, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, icon } from "../parts/controls.js";
import { balances, standings } from "../parts/players.js";
import { calls, heading, leftUnplaced, result } from "../parts/referee.js";
import { askToExtend } from "./corrections.js";
import { sameAgain } from "./start.js";

/** @param {Game} game */
export function table(game) {
  if (!canPlay()) return watch(game);
  const everyCard = Boolean(state.choices[game.kind]);
  const flip = () => choose({ [game.kind]: !everyCard });
  const { modes } = screensOf(game.kind);
  const mode = modes && button(".mode", t(modes[Number(everyCard)]), flip);
  const { deal, lapsed } = state.place;
  return [
    lapsed === game.seq && h("p.note", { role: "alert" }, t("dealOvertaken", { deal })),
    game.phase === "finished"
      ? gameOver(game)
      : (everyCard && unseenResult(game)) || screensOf(game.kind).table(game, everyCard, mode),
  ];
}

/** When the cards end a deal, its result takes the deck's place until the table goes on. @param {Game} game */
function unseenResult(game) {
  const [{ seen }, set] = draft("result", `${game.id} ${game.seq}`, { seen: false }, ANY_VISIT);
  if (seen || !game.ended_by_itself) return undefined;
  return [
    result(game),
    balances(game),
    heading(game),
    button(".primary.large", t("nextDeal"), () => set({ seen: true })),
  ];
}

/** The form for a deal's end, unless another phone got there first. @param {Game} game */
export function dealEnd(game) {
  const { deal } = state.place;
  if (deal === dealOf(game) && game.phase !== "finished") return screensOf(game.kind).dealEnd(game);
  // The note on why lasts until the next entry. An undo to the deal before needs none.
  go("table", { deal, lapsed: dealOf(game) < (deal ?? 0) ? undefined : game.seq }, "replaceState");
  return table(game);
}

/** @param {Game} game */
const winners = ({ winners }) =>
  h(
    "div.felt.winners",
    winners.length
      ? [icon("crown"), h("h1", t("wins", { n: winners.length, players: listed(winners) }))]
      : [h("h1", t("noWinner")), h("p", t("onlyPlayersWin"))],
  );

/** @param {Game} game */
const gameOver = (game) => [
  winners(game),
  calls(game),
  h("div.panel", standings(game.kind, game.standings, game.winners), leftUnplaced(game)),
  mayBeCleared() &&
    button(
      "",
      [t("saveCopy"), " ", h("small", t("saveCopyHint"))],
      () => state.table && later?.saveTable(state.table),
      { class: "again" },
    ),
  result(game),
  h(
    "div.dock",
    { "data-testid": "dock" },
    h(
      "div.buttons.afterwards",
      described(game.kind).has_chips &&
        game.counts &&
        button("", t("settleUp"), () => go("settle", { thisGame: true })),
      button("", t("oneMoreLap"), () => askToExtend(game)),
      button("", t("newGame"), () => go("start")),
    ),
    sameAgain(game, ".primary.large"),
  ),
];

/** @param {Game} game */
function watch(game) {
  const finished = game.phase === "finished";
  const { felt, prompts } = screensOf(game.kind).watch(game);
  const prompt = (prompts || game.phase === "settling") && game.prompt;
  const { length } = game.standings;
  const longest = Math.max(...game.standings.map(({ player }) => player.length));
  return h(
    "div.watch",
    {
      class: [longest > 12 && "wordy", (length > 5 || longest > 24) && "many", length > 8 && "crowded"],
      "data-testid": "watch",
    },
    h(
      "div.stack",
      finished ? winners(game) : heading(game),
      h("div.panel", standings(game.kind, game.standings, game.winners), leftUnplaced(game)),
    ),
    h(
      "div.stack",
      !finished &&
        h("div.felt", { class: result(game) && "resting" }, felt, calls(game), prompt && h("p.prompt", prompt)),
      finished && calls(game),
      result(game),
    ),
  );
}
