// What the table must know, whichever screen it is on.

import { h } from "../core/dom.js";
import { gamesAt, isAtRisk, leftOver, waitingAt } from "../core/games.js";
import { inLine } from "../core/held.js";
import { later } from "../core/later.js";
import { ALONE, canPlay, go, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button } from "../parts/controls.js";

function connection() {
  if (state.link !== "lost") return state.link === "live" && state.stalled;
  if (!canPlay() || !state.table || (state.game && !state.held)) return t("reconnecting");
  if (state.unsaved) return t("reconnecting");
  // With no service worker the page opens anew from the cache, but a reload asks the server.
  return t(navigator.serviceWorker?.controller ? "offline" : "offlineNoReload");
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
  const open = (/** @type {string} */ id) => go("table", { game: id === state.newest ? undefined : id });
  return [
    h("p.banner", { role: "status", class: !trouble && "quiet" }, trouble),
    isAtRisk() && button(".banner.alarm", t(table ? "unsaved" : "storageOff"), () => table && later?.saveTable(table)),
    disputed && canPlay() && button(".banner", t("undecided", { number: disputed.number }), () => open(disputed.id)),
    !ALONE &&
      elsewhere > 0 &&
      place.screen !== "tables" &&
      button(".banner", t("waitingElsewhere", { n: elsewhere }), () => go("tables")),
    place.game &&
      state.game?.id !== state.newest &&
      button(".banner", t("olderGame"), () => go("table", { game: undefined })),
  ];
}
