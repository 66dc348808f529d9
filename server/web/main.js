// Starts the page, and ties it to the browser's history, storage and sleep.

import { patch } from "./core/dom.js";
import { register } from "./core/kinds.js";
import { connect, disconnect, openTable } from "./core/live.js";
import { canPlay, onChange, recall, shownGame, state, update } from "./core/state.js";
import { keepAwake } from "./core/wake.js";
import { loadLanguage } from "./core/words.js";
import { GAMES } from "./games/index.js";
import { dismiss, refusalQuestion } from "./parts/questions.js";
import { page, question } from "./screens/frame.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

function draw() {
  const before = app.querySelector("main");
  const result = app.querySelector(".result");
  patch(app, page());
  app.classList.toggle("undoable", Boolean(app.querySelector("footer")));
  document.documentElement.classList.toggle("tv", Boolean(app.querySelector(".watch")));
  const main = app.querySelector("main");
  const moved = before && main !== before;
  // A result that comes or goes moves everything below it.
  if (moved || !result !== !app.querySelector(".result")) scrollTo(0, 0);

  const asked = question();
  if (!asked) dialog.close();
  patch(dialog, asked);
  dialog.classList.toggle("high", Boolean(refusalQuestion() || dialog.querySelector("input")));
  if (asked && !dialog.open) dialog.showModal();
  else if (!asked && moved) main?.focus({ preventScroll: true });

  const game = shownGame();
  keepAwake(Boolean(game && (game.phase !== "finished" || !canPlay())));
}

/** The key stays in the address, so that a bookmark opens the table even if the browser has cleared its storage. */
function followAddress() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key")?.trim() ?? state.tables[0]?.key ?? "";
  const place = history.state ?? { screen: "table" };
  if (key && key === state.key) update({ place, question: undefined });
  else openTable(key, place);
}

recall();
await Promise.all([register(GAMES), loadLanguage()]);
onChange(draw);
followAddress();

addEventListener("popstate", followAddress);
addEventListener("storage", recall);
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  // A browser allows six connections to a host, so a tab that is out of sight gives up its stream.
  if (document.hidden) disconnect();
  else connect();
  update();
});
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  dismiss();
});
// A browser may close the dialog unasked. Drawing opens it again if something still needs an answer.
dialog.addEventListener("close", () => update());
dialog.addEventListener("click", (event) => event.target === dialog && dismiss());
