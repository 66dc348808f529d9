// Starts the page, and ties it to the browser's history, storage and sleep.

import { patch } from "./core/dom.js";
import { isAtRisk, review, showsBoard } from "./core/games.js";
import { register } from "./core/kinds.js";
import { watchLasting } from "./core/lasting.js";
import { later, loadTheRest, unfit, withoutReferee } from "./core/later.js";
import { connect, followOwnTables, keyNow, openTable } from "./core/live.js";
import { followLink } from "./core/own-game.js";
import { watchForReleases } from "./core/release.js";
import { primeSpeech } from "./core/speech.js";
import { ALONE, canPlay, IN_ADDRESS, onChange, recall, state, update } from "./core/state.js";
import { isSaved, readAll, reread } from "./core/storage.js";
import { guardTaps } from "./core/taps.js";
import { isAtTv, isTelevision, pairAnew, pairedKey, setPairedKey } from "./core/television.js";
import { keepAwake, renewWakeLock } from "./core/wake.js";
import { loadLanguage } from "./core/words.js";
import { GAMES } from "./games/index.js";
import { dismiss } from "./parts/questions.js";
import { page, question } from "./screens/frame.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

function draw() {
  // The links were replaced, or the table deleted.
  if (state.link === "locked" && isTelevision()) return pairAnew();
  if (ALONE) followOwnTables();
  review();
  if (state.question?.resume) {
    state.question.resume();
    review();
  }
  // Scrolling and closing the dialog lay the page out, so both come before it has changed, or not at all.
  const scrolled = scrollY > 0;
  const asked = question();
  if (!asked) dialog.close();
  const before = app.querySelector("main");
  const result = app.querySelector(".result");
  // A television that cannot run the referee has no menu, and must still be able to change tables.
  patch(app, [page(), unfit && state.place.screen === "menu" && withoutReferee?.otherTable()]);
  app.classList.toggle("with-foot", Boolean(app.querySelector("footer")));
  document.documentElement.classList.toggle("tv", Boolean(app.querySelector(".watch, .board")));
  const main = app.querySelector("main");
  const moved = before && main !== before;
  // A result that comes or goes moves everything below it.
  if (scrolled && (moved || !result !== !app.querySelector(".result"))) scrollTo(0, 0);

  patch(dialog, asked);
  dialog.classList.toggle("high", Boolean(state.question?.high || dialog.querySelector("input")));
  if (asked && !dialog.open) dialog.showModal();
  else if (!asked && moved)
    /** @type {HTMLElement | null} */ (main?.querySelector("[autofocus]") ?? main)?.focus({ preventScroll: true });

  const { game } = state;
  keepAwake(showsBoard() || Boolean(game && (game.phase !== "finished" || !canPlay())));
  app.toggleAttribute(
    "data-refereed",
    Boolean(later && (state.held || state.home === null || state.link === "locked")),
  );
  if (state.home !== undefined) loadTheRest();
  later?.sync();
  later?.stopIfLeft();
}

/** The key stays in the address, so that a bookmark opens the table even if the browser has cleared its storage. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = address.get(IN_ADDRESS)?.trim();
  // An address that was passed on from another phone names a table that is not here.
  const isHere = !ALONE || state.tables.some(({ key }) => key === named);
  const key = (isHere ? named : undefined) ?? state.tables[0]?.key ?? "";
  const place = history.state ?? { screen: "table" };
  // The game does not stay in the address, or a bookmark would lead to it long after it was over.
  const game = /^[0-9a-f]{20}/.exec(address.get("game") ?? "")?.[0] ?? "";
  const isLink = game || !history.state;
  if (key && key === state.key && !game) update({ place, question: undefined });
  else openTable(keyNow(key), place);
  if (isLink) followLink(game);
}

/** A television goes to the table that it was let in to, and shows a code if there is none. */
async function tuneIn() {
  const key = pairedKey() ?? (await (await import("./sharing/pairing.js")).pair(app));
  setPairedKey(key);
  history.replaceState(null, "", `#${IN_ADDRESS}=${encodeURIComponent(key)}`);
}

function listen() {
  addEventListener("popstate", () => (isAtTv() ? location.reload() : followAddress()));
  addEventListener("storage", recall);
  addEventListener("online", connect);
  // A browser grants some things only within a tap. iOS sends no click for a tap beside the buttons.
  for (const gesture of ["click", "touchend", "keyup"]) {
    addEventListener(gesture, () => {
      renewWakeLock();
      primeSpeech();
    });
  }
  document.addEventListener("visibilitychange", () => {
    connect();
    // A tab that was frozen may have missed what the others said.
    if (!document.hidden) reread();
    update();
  });
  addEventListener("beforeunload", (event) => !isSaved() && isAtRisk() && event.preventDefault());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    dismiss();
  });
  // A browser may close the dialog unasked. Drawing opens it again if something still needs an answer.
  dialog.addEventListener("close", () => state.question && update());
  dialog.addEventListener("click", (event) => event.target === dialog && dismiss());
}

/** boot.js calls this, since a television from 2022 has no top-level `await`. */
export async function start() {
  guardTaps();
  recall();
  await Promise.all([register(GAMES), loadLanguage(), readAll()]);
  if (isAtTv()) await tuneIn();
  if (ALONE) followOwnTables();
  onChange(draw);
  followAddress();
  setTimeout(loadTheRest, 1000);
  listen();
  // With half a page, a question only waits for the other half.
  watchForReleases(() => (state.unsaved ? !isAtRisk() : isSaved()) && !(later && state.question));
  if (ALONE) watchLasting();
}
