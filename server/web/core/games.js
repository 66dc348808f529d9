// Which game is shown, and what the referee last said of it.

import { later, unfit } from "./later.js";
import { readAloud } from "./speech.js";
import { ALONE, go, state } from "./state.js";
import { allGames, heldGame } from "./storage.js";

/** @typedef {import("./held.js").Held} Held */

/** Screens that are about the table, and so stay when a new game starts. */
const TABLE_SCREENS = ["history", "share", "tables", "menu"];

/** A game that the server has yet to hear of is newer than any that it has. @param {Held} held */
const isUnsent = (held) => !ALONE && !held.remote;

/** The games of a table that the phone holds, oldest first. @param {string | undefined} table */
export const gamesAt = (table) =>
  allGames()
    .filter((held) => held.table === table)
    .sort((one, other) => Number(isUnsent(one)) - Number(isUnsent(other)) || one.number - other.number);

/** @param {string} id The phone's or the server's. */
export const findGame = (id) => heldGame(id) ?? allGames().find((held) => held.remote === id);

/** Format 1's entries that no game has taken over yet. @param {string | undefined} table */
export const leftOver = (table) =>
  state.outbox.filter((entry) => entry.table === table && !findGame(entry.game)?.taken?.includes(entry.key));

/** How many entries and starts have yet to reach the server. @param {string | undefined} table */
export const waitingAt = (table) =>
  gamesAt(table).reduce((sum, held) => sum + held.waiting.length + Number(isUnsent(held)), leftOver(table).length);

/** The storage fails, and there is something that no server has. */
export const isAtRisk = () => state.unsaved && (ALONE || state.tables.some(({ id }) => waitingAt(id) > 0));

/** Takes in the server's own view of a game, to show until the phone can work one out. @param {Update} news @param {boolean} isNewest */
export function glimpse({ game, calls }, isNewest) {
  const before = state.glimpse;
  const needed = before || !later || !gamesAt(game.table).length;
  if (needed && !waitingAt(game.table) && (isNewest || game.number >= (before?.number ?? 0))) {
    state.glimpse = { ...game, id: findGame(game.id)?.id ?? game.id };
    if (before) hear(state.glimpse, calls);
  } else if (calls.some(({ code }) => code === "renamed") && state.game) hear(state.game, calls);
}

/** Works out what to show. Called before each drawing. */
export function review() {
  // Without the referee a browser can show the server's view of a game, but enter nothing.
  if (unfit && (!state.key || state.table?.access === "play")) {
    return void Object.assign(state, { game: undefined, newest: undefined, question: undefined, unshown: unfit });
  }
  const games = gamesAt(state.table?.id);
  const seen = state.glimpse;
  const caughtUp = (/** @type {Held} */ held) =>
    held.id === seen?.id ? held.seq >= seen.seq || state.link !== "live" : isUnsent(held);
  if (later && games.some(caughtUp)) state.glimpse = undefined;

  const hasNone = !state.key || state.empty || (state.table && state.link === "lost");
  const newest = state.glimpse?.id ?? games[games.length - 1]?.id ?? (hasNone ? null : undefined);
  if (newest !== state.newest && state.newest !== undefined && newest !== undefined) {
    const { screen } = state.place;
    go(TABLE_SCREENS.includes(screen) ? screen : "table", { game: undefined }, "replaceState");
  }
  state.newest = newest;

  if (ALONE && state.place.game && !heldGame(state.place.game)) go("table", { game: undefined }, "replaceState");
  const id = state.place.game ?? newest ?? "";
  const held = id === state.glimpse?.id ? undefined : games.find((held) => held.id === id || held.remote === id);
  const {
    game = id === state.glimpse?.id ? state.glimpse : undefined,
    calls,
    problem,
  } = (held && later?.view(held)) ?? {};
  if (game && calls && game.id === state.game?.id && game.seq !== state.game.seq) hear(game, calls);
  Object.assign(state, { game, held, unshown: problem ?? unfit });
}

/** @param {Game} game @param {Call[]} calls */
function hear(game, calls) {
  state.heard = { game: game.id, calls };
  readAloud(calls);
}

/** The number of the deal that is open, or else of the next. @param {Game} game */
export const dealOf = (game) => game.deals_done + 1;

/** @param {Game} game */
export const isOpen = (game) => game.phase === "playing" || game.phase === "settling";
