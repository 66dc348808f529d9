// Takes in games as the service reports them, by reply or by stream, in whichever order those arrive.

import { go, state, update } from "./state.js";
import { language } from "./words.js";

/** Screens that are about the table, and so stay when a new game starts. */
const TABLE_SCREENS = ["history", "share", "tables", "menu"];

/** @param {Update} news @param {boolean} [isNewest] It is the table's newest game, whatever was known before. */
export function accept({ game, calls }, isNewest = false) {
  if (game.table !== state.table?.id) return;
  const known = state.games.get(game.id);
  if (known && game.seq < known.seq && !isNewest) return;
  state.games.set(game.id, game);
  const renamed = calls.some((call) => call.code === "renamed");
  if (renamed || game.seq !== known?.seq || (calls.length && !state.heard?.calls.length)) hear(game, calls);
  if (renamed) state.epoch += 1;
  const newest = state.games.get(state.newest ?? "");
  if (game.id !== state.newest && (isNewest || !newest || game.number > newest.number)) {
    if (state.newest !== undefined) moveOn();
    state.newest = game.id;
  }
  update();
}

export function moveOn() {
  const { screen } = state.place;
  go(TABLE_SCREENS.includes(screen) ? screen : "table", { game: undefined }, "replaceState");
}

/** @param {Game} game @param {Call[]} calls */
function hear(game, calls) {
  state.heard = { game: game.id, calls };
  if (!state.choices.aloud || !calls.length || !window.speechSynthesis) return;
  const speech = new SpeechSynthesisUtterance(calls.map((call) => call.text).join(" "));
  speech.lang = language;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
