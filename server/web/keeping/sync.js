// Brings the phone's games and the server's together, a request at a time for each table.
//
// Each entry lands once: it keeps its idempotency key, and names the `seq` that it builds on. So any tab may send it,
// any number of times.

import { call, postEvents, troubleOf } from "../core/api.js";
import { painted } from "../core/dom.js";
import { findGame, gamesAt, leftOver } from "../core/games.js";
import { confirm, eventsOf, inLine } from "../core/held.js";
import { isFinal } from "../core/refusal.js";
import { ALONE, go, state, update } from "../core/state.js";
import { allGames, change, flush, heldGame, letGo, remove, storedGame, write } from "../core/storage.js";
import { caughtUp, fetchLog, newlyHeld } from "./catch-up.js";
import { resendFirst, takeOver } from "./format-1.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/refusal.js").Trouble} Trouble */
/** @typedef {import("../core/state.js").KnownTable} KnownTable */
/** @typedef {Trouble & {key: string}} Refused With the key of the entry. */

const RETRY_MS = 2000;
/** Of a table's games with nothing waiting. The server has the others. */
const GAMES_HELD = 20;

/** @type {Set<string>} */
const running = new Set();
/** Keys that failed just now. A new connection ends the pause. @type {Map<string, number>} */
const paused = new Map();

/** Called at every drawing, since whatever gives it work also causes one. */
export function sync() {
  if (ALONE) return;
  const playable = state.tables.filter(({ access }) => access === "play");
  for (const table of [state.table ?? [], playable].flat()) {
    const isLocked = table === state.table && state.link === "locked";
    if (!isLocked && !running.has(table.id) && paused.get(table.key) !== state.epoch && nextJob(table)) run(table);
  }
}

/** @param {KnownTable} table */
async function run(table) {
  running.add(table.id);
  let stalled = "";
  try {
    await painted();
    for (let job = nextJob(table); job; job = nextJob(table)) await job();
  } catch (error) {
    const problem = troubleOf(error);
    stalled = problem.detail;
    for (const { remote = "" } of gamesAt(table.id)) state.checked.delete(remote);
    paused.set(table.key, state.epoch);
    // A tab out of sight tries again when it is shown, and a dead key when there is a new connection.
    const resume = () => !document.hidden && paused.delete(table.key) && update();
    if (problem.status !== 401) setTimeout(resume, RETRY_MS);
  }
  running.delete(table.id);
  if (table.key === state.key && stalled !== state.stalled) update({ stalled });
}

/** @param {KnownTable} table @param {Held} held */
const headOf = (table, held) => (table.access === "play" ? inLine(held)[0] : undefined);

/** @param {KnownTable} table @returns {(() => Promise<unknown>) | undefined} */
function nextJob(table) {
  const [games, plays, isOpen] = [gamesAt(table.id), table.access === "play", table.key === state.key];
  const old = plays && leftOver(table.id).find(({ gone }) => !gone);
  if (old)
    return async () =>
      (await resendFirst(table, old)) || takeOver(old, await pull(table, old.game, findGame(old.game)));
  for (const held of games) {
    const { remote } = held;
    if (!remote && plays && !held.refusal) return () => start(table, held);
    if (!remote) continue;
    if (held.edit && plays) return () => sendEdit(table, held);
    const head = headOf(table, held);
    const matters = head || (isOpen && (held.id === state.home || held === state.held));
    const behind = isOpen && (state.announced.get(remote) ?? 0) > held.seq;
    if (behind || (matters && !state.checked.has(remote))) return () => pull(table, remote, held);
    if (head) return () => send(table, held).then((refusal) => refusal && pull(table, remote, held, refusal));
  }
  const wanted = isOpen ? [state.home, state.place.game, ...state.announced.keys()] : [];
  const unheld = wanted.find((id) => id && !findGame(id) && !state.checked.has(id));
  return unheld ? () => pull(table, unheld) : undefined;
}

/** The service's no, or else nothing. What may yet land is thrown, to be tried again as it is. @param {unknown} error */
function refusalIn(error) {
  const problem = troubleOf(error);
  if (!isFinal(problem)) throw error;
  return problem;
}

/** @param {KnownTable} table @param {Held} held */
async function start(table, held) {
  const { id, key } = table;
  // A file that was saved meanwhile knows the game by this time.
  const body = { ...held.start, started_at: held.start.started_at ?? held.created_at };
  const post = (/** @type {string} */ once) =>
    call("POST", `/tables/${id}/games`, { key, body, headers: { "Idempotency-Key": once } });
  try {
    /** @type {Game} */
    const { id: remote, number } = await post(held.startKey ?? held.id).catch((error) => {
      if (!["key_reused", "not_found"].includes(troubleOf(error).code)) throw error;
      return post(held.id);
    });
    // Another tab may have heard of the game before this one had its reply.
    const twin = allGames().find((other) => other.remote === remote && other.id !== held.id);
    if (twin && !twin.waiting.length) remove(twin.id);
    state.checked.delete(remote);
    makeRoom(table);
    change(held.id, (held) => ({ ...held, remote, number }));
  } catch (error) {
    const refusal = refusalIn(error);
    change(held.id, (held) => ({ ...held, refusal }));
  }
}

/** Sending it twice does no harm. One that the server will never take is dropped. @param {KnownTable} table @param {Held} held */
async function sendEdit({ key }, { id, remote, edit }) {
  const answer = await call("PATCH", `/games/${remote}`, { key, body: edit }).catch(refusalIn);
  const stored = "code" in answer ? {} : edit;
  const isSent = (/** @type {Held} */ held) => JSON.stringify(held.edit) === JSON.stringify(edit);
  change(id, (held) => (isSent(held) ? { ...held, start: { ...held.start, ...stored }, edit: undefined } : held));
}

/** Sends the first entry that waits, or waits for it to be stored. @param {KnownTable} table @param {Held} held @returns {Promise<Refused | undefined>} */
async function send({ key }, held) {
  const [entry] = held.waiting;
  // What lands must be stored first. Else a tab that is closed now would later meet its own entry as a stranger's.
  if (!state.unsaved && !storedGame(held.id)?.waiting.some(({ key }) => key === entry.key)) return void (await flush());
  try {
    await postEvents(`${held.remote}`, eventsOf(entry.request), { key, once: entry.key, seq: held.seq });
    change(held.id, (held) => (held.waiting.some(({ key }) => key === entry.key) ? confirm(held, [entry]) : held));
  } catch (error) {
    return { ...refusalIn(error), key: entry.key };
  }
}

/**
 * Fetches what the server has of a game. Gives false if it has no such game.
 * @param {KnownTable} table @param {string} remote @param {Held} [held] @param {Refused} [refused] Just now.
 */
async function pull(table, remote, held, refused) {
  const announced = state.announced.get(remote);
  state.checked.add(remote);
  const log = await fetchLog(table.key, remote, held).catch((error) => {
    if (troubleOf(error).code === "not_found") return troubleOf(error);
    state.checked.delete(remote);
    throw error;
  });
  if (state.announced.get(remote) === announced) state.announced.delete(remote);
  if ("code" in log) {
    if (held) change(held.id, (held) => (held.waiting.length ? { ...held, refusal: log } : undefined));
    const isShown = state.place.game === (held?.id ?? remote);
    if (isShown && !findGame(remote)) go("table", { game: undefined }, "replaceState");
    return false;
  }
  if (held) await catchUp(table, held, log, refused);
  else if (!findGame(remote)) {
    makeRoom(table);
    write(remote, (/** @type {Held | undefined} */ held) => held ?? newlyHeld(table.id, remote, log));
  }
  return true;
}

/** @param {KnownTable} table @param {Held} before @param {import("./catch-up.js").Fetched} log @param {Refused} [refused] */
async function catchUp(table, { id, remote = "", seq }, log, refused) {
  const unchanged = () => [heldGame(id)].find((held) => held?.seq === seq);
  // What the server has beyond the log may be the first waiting entry, whose reply was lost. Sending it again tells.
  let held = unchanged();
  const head = held && headOf(table, held);
  if (held && head && log.page.seq !== seq && head.key !== refused?.key) await send(table, held);
  held = unchanged();
  if (held) await change(id, caughtUp(held, log, table.access === "play", refused));
  // The entry had landed, or another tab came between. Then all this is done again.
  if (!held || heldGame(id)?.seq !== log.page.seq) state.checked.delete(remote);
}

/** Lets go of the oldest games, which the server has. @param {KnownTable} table */
function makeRoom(table) {
  const isInUse = (/** @type {Held} */ held) => held.edit || held === state.held || held.id === state.home;
  const idle = gamesAt(table.id).filter((held) => held.remote && !held.waiting.length && !isInUse(held));
  for (const { id, remote = "" } of idle.slice(0, -GAMES_HELD)) {
    state.checked.delete(remote);
    letGo(id);
  }
}
