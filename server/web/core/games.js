// Which game is shown, and what the referee last said of it.

import { later, unfit } from "./later.js";
import { ownGame, sitAt } from "./own-game.js";
import { readAloud } from "./speech.js";
import { ALONE, canPlay, go, state } from "./state.js";
import { allGames, heldGame } from "./storage.js";

/** @typedef {import("./held.js").Held} Held */

/** Screens that are about the table, and so stay when a new game starts. */
const TABLE_SCREENS = ["history", "share", "tables", "menu", "season", "player", "running"];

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

/** How many entries, starts and changes have yet to reach the server. @param {string | undefined} table */
export const waitingAt = (table) =>
  gamesAt(table).reduce(
    (sum, held) => sum + held.waiting.length + Number(isUnsent(held)) + Number(Boolean(held.edit)),
    leftOver(table).length,
  );

/** The storage fails, and there is something that no server has. */
export const isAtRisk = () => state.unsaved && (ALONE || state.tables.some(({ id }) => waitingAt(id) > 0));

/** The phone's own id for a game, if it holds it. @param {string | undefined} id */
export const heldId = (id) => id && (findGame(id)?.id ?? id);

/** Whether `state.running` and `state.newest` can be trusted. */
const listsAreFresh = () => Boolean(state.suggested);

/** The game for a phone that has none of its own. */
function fallback() {
  const last = gamesAt(state.table?.id).pop();
  return last && isUnsent(last) ? last.id : (heldId(state.suggested) ?? last?.id);
}

/** Makes a game the phone's own, and shows it. With none, a watcher sees whatever is on. @param {string | undefined} game */
export function chooseGame(game) {
  sitAt(game ? { game, after: state.newest?.number ?? 0 } : undefined);
  go("table", { game: undefined });
}

/** Whether a watcher is shown all of the games that are on. */
export const showsBoard = () => !canPlay() && state.several && !ownGame() && !state.place.game;

/** Takes in the server's own view of a game, to show until the phone can work one out. @param {Update} news */
export function glimpse({ game, calls }) {
  const [before, id] = [state.glimpse, heldId(game.id)];
  const needed = before || !later || !findGame(game.id);
  if (needed && !waitingAt(game.table) && id === (heldId(ownGame()?.game) ?? fallback())) {
    state.glimpse = { ...game, id: `${id}` };
    if (before) hear(state.glimpse, calls);
  } else if (calls.some(({ code }) => code === "renamed") && state.game) hear(state.game, calls);
}

/** The phone's own game, when it was last seen to be held. @type {string | undefined} */
let wasHeld;

/** The id of the phone's game. One that plays takes a game as its own as soon as it knows which are on. */
function homeGame() {
  const own = ownGame();
  const held = own && findGame(own.game);
  const isGone = own && !held && (ALONE || wasHeld === own.game);
  wasHeld = held && own.game;
  if (own && !isGone) {
    const [game, after] = [held?.remote ?? own.game, own.after ?? state.newest?.number ?? null];
    if (game !== own.game || after !== own.after) sitAt({ ...own, game, after });
    return held?.id ?? own.game;
  }
  const game = fallback();
  const isSure = game && canPlay() && (ALONE || listsAreFresh());
  if (isSure || isGone) sitAt(isSure ? { game, after: 0, guessed: state.running.length > 1 } : undefined);
  return game;
}

/** Whether its players have stopped, as far as the phone can tell. @param {Game} game */
export function isOver(game) {
  const remote = findGame(game.id) ? findGame(game.id)?.remote : game.id;
  const isListed = remote && listsAreFresh() && state.link === "live" && !waitingAt(game.table);
  return game.phase === "finished" || Boolean(isListed && !state.running.some(({ id }) => id === remote));
}

/** The game that the same people have gone on to: by the server's word, or else among those held. @param {Game} game @param {import("./own-game.js").Own} own */
function sequelOf(game, own) {
  if (own.after === null || !isOver(game)) return undefined;
  const { sequel } = state;
  const isTold = listsAreFresh() && sequel?.of === own.game && sequel.after === own.after;
  return isTold ? sequel.game : later?.sequel(game, own.after);
}

/** Whether several games are on, and nobody has said that this one is the phone's. */
export const isGuess = () => Boolean(ownGame()?.guessed) && state.running.length > 1;

/** Works out what to show. Called before each drawing. */
export function review() {
  // Without the referee a browser can show the server's view of a game, but enter nothing.
  if (unfit && (!state.key || state.table?.access === "play")) {
    return void Object.assign(state, { game: undefined, home: undefined, question: undefined, unshown: unfit });
  }
  const games = gamesAt(state.table?.id);
  const hasNone = !state.key || state.empty || (state.table && state.link === "lost" && !ownGame());
  const home = homeGame() ?? (hasNone ? null : undefined);
  if (home !== state.home && state.home !== undefined && home !== undefined) {
    const { screen, player } = state.place;
    go(TABLE_SCREENS.includes(screen) ? screen : "table", { game: undefined, player }, "replaceState");
  }
  state.home = home;

  const seen = state.glimpse;
  const outdatesGlimpse = (/** @type {Held} */ held) =>
    held.id === seen?.id && (held.seq >= seen.seq || state.link !== "live");
  if (later && (seen?.id !== home || games.some(outdatesGlimpse))) state.glimpse = undefined;

  if (ALONE && state.place.game && !heldGame(state.place.game)) go("table", { game: undefined }, "replaceState");
  const id = state.place.game ?? home ?? "";
  const held = id === state.glimpse?.id ? undefined : games.find((held) => held.id === id || held.remote === id);
  const {
    game = id === state.glimpse?.id ? state.glimpse : undefined,
    calls,
    problem,
  } = (held && later?.view(held)) ?? {};
  if (game && calls && game.id === state.game?.id && game.seq !== state.game.seq) hear(game, calls);
  Object.assign(state, { game, held, unshown: problem ?? unfit });

  const own = ownGame();
  const next = game && id === home && own && sequelOf(game, own);
  if (next) {
    sitAt({ ...own, game: next, after: 0 });
    review();
  }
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
