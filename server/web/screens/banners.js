// What the table must know, whichever screen it is on.

import { h } from "../core/dom.js";
import { chooseGame, gamesAt, isAtRisk, isGuess, isOver, leftOver, waitingAt } from "../core/games.js";
import { inLine } from "../core/held.js";
import { later } from "../core/later.js";
import { ownGame } from "../core/own-game.js";
import { ALONE, canPlay, go, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button } from "../parts/controls.js";

function connection() {
  // A request fails long before the stream is seen to be dead, and its own sentence says to try again.
  const unheard = state.link === "live" && state.held && state.stalled === t("unreachable");
  if (state.link !== "lost" && !unheard) return state.link === "live" && state.stalled;
  if (!canPlay() || !state.table || (state.game && !state.held)) return t("reconnecting");
  if (state.unsaved) return t("reconnecting");
  // With no service worker the page opens anew from the cache, but a reload asks the server.
  return t(navigator.serviceWorker?.controller ? "offline" : "offlineNoReload");
}

/** The way back to the phone's own game, or on to one that it may rather want. */
function whichGame() {
  const { game, home, place, running } = state;
  if (place.game && game?.id !== home) {
    const isEarlier =
      game?.phase === "finished" && game.number < (gamesAt(game.table).find(({ id }) => id === home)?.number ?? 0);
    return button(".banner", t(isEarlier ? "olderGame" : "otherGame"), () => go("table", { game: undefined }));
  }
  const own = ownGame();
  if (!game || !own || place.screen !== "table") return undefined;
  const mayBeTheirs = (/** @type {GameSummary} */ { number, players }) =>
    number > game.number || (number < game.number && players.some((player) => game.players.includes(player)));
  const others = isOver(game) ? running.filter(mayBeTheirs) : [];
  if (others.length > 1 || isGuess()) return button(".banner", t("severalGames"), () => go("running"));
  const [other] = others;
  return (
    other &&
    button(".banner", h("span.clamped", t("gameIsOn", { players: listed(other.players) })), () => chooseGame(other.id))
  );
}

/** @param {boolean} comparing The shown game's dispute is on the screen. */
export function banners(comparing) {
  const { table, place } = state;
  const trouble = connection();
  const disputed = gamesAt(table?.id).find(
    (held) => (held.refusal || inLine(held).length < held.waiting.length) && !(comparing && held === state.held),
  );
  const others = new Set(state.tables.map(({ id }) => id).filter((id) => id !== table?.id));
  const elsewhere = [...others].reduce(
    (sum, id) => sum + waitingAt(id),
    leftOver(table?.id).filter(({ gone }) => gone).length,
  );
  const open = (/** @type {string} */ id) => go("table", { game: id === state.home ? undefined : id });
  return [
    h("p.banner", { role: "status", class: !trouble && "quiet" }, trouble),
    isAtRisk() && button(".banner.alarm", t(table ? "unsaved" : "storageOff"), () => table && later?.saveTable(table)),
    disputed && canPlay() && button(".banner", t("undecided", { number: disputed.number }), () => open(disputed.id)),
    !ALONE &&
      elsewhere > 0 &&
      place.screen !== "tables" &&
      button(".banner", t("waitingElsewhere", { n: elsewhere }), () => go("tables")),
    whichGame(),
  ];
}
