// Opens a table and follows its stream, through sleep, lost networks and restarts.

import { call, request, tablePath, troubleOf } from "./api.js";
import { findGame, glimpse } from "./games.js";
import { same } from "./names.js";
import { ownGame, sitAt } from "./own-game.js";
import { ALONE, go, remember, state, update } from "./state.js";
import { changeTable, letGo, ownTables } from "./storage.js";

/** The service says something every 10 seconds. */
const SILENCE_MS = 25_000;
const LONGEST_PAUSE_MS = 4000;
const FORMER_KEYS = 20;

let connection = new AbortController();
let retry = 0;
let failures = 0;

/** @param {string} key Empty: no table. @param {import("./state.js").Place} [place] */
export function openTable(key, place = { screen: "table" }) {
  if (ALONE && key) changeTable(key, { opened: Date.now() });
  const table = state.tables.find((table) => table.key === key);
  if (table) rememberTable(table);
  const unknown = { glimpse: undefined, home: undefined, game: undefined, heard: undefined, announced: new Map() };
  const unlisted = { running: [], several: false, sequel: undefined, newest: undefined, suggested: undefined };
  update({ key, table, link: ALONE ? "live" : "opening", empty: ALONE, stalled: "", ...unknown, ...unlisted });
  go(place.screen, { game: undefined, ...place }, "replaceState");
  connect();
}

/** On a phone alone, the tables are what is stored. Called before each drawing. */
export function followOwnTables() {
  state.tables = ownTables();
  state.table = state.tables.find(({ key }) => key === state.key);
}

/** Puts a table first among those that the phone knows. @param {import("./state.js").KnownTable} table */
export function rememberTable(table) {
  if (ALONE) return followOwnTables();
  const known = state.tables.find(({ id, access }) => id === table.id && access === table.access);
  const kept = { was: known?.was, guests: known?.guests, secret: known?.key === table.key ? known.secret : undefined };
  remember({ tables: [{ ...kept, ...table }, ...state.tables.filter((other) => other !== known)] });
}

/** The key itself, unless this phone has replaced it. @param {string} key */
export const keyNow = (key) => state.tables.find(({ was }) => was?.includes(key))?.key ?? key;

/** Asking again with the same secret gives the same keys. @param {import("./state.js").KnownTable} table */
export async function takeNewKey({ id, name, access, key, secret = "", was = [] }) {
  /** @type {TableWithKeys} */
  const { keys } = await call("POST", `/tables/${id}/keys`, { key, headers: { "Idempotency-Key": secret } });
  rememberTable({ id, name, access, key: keys.play, was: [key, ...was].slice(0, FORMER_KEYS) });
  if (state.key === key) openTable(keys.play, state.place);
}

/** A dead key may be one that this phone replaced: in another tab, or with the reply lost. @param {unknown} error */
async function regain(error) {
  if (troubleOf(error).status !== 401) throw error;
  const unsure = state.tables.find(({ key, secret }) => key === state.key && secret);
  if (unsure) return takeNewKey(unsure);
  if (keyNow(state.key) === state.key) throw error;
  openTable(keyNow(state.key), state.place);
}

export function disconnect() {
  clearTimeout(retry);
  connection.abort();
  connection = new AbortController();
}

export async function connect() {
  disconnect();
  // A browser allows six connections to a host, so a tab that is out of sight has no stream.
  if (ALONE || !state.key || document.hidden) return;
  const mine = connection;
  try {
    await follow(mine).catch((error) => (mine === connection ? regain(error) : undefined));
  } catch (error) {
    if (mine !== connection) return;
    if (troubleOf(error).status === 401) return update({ link: "locked" });
    update({ link: "lost" });
  }
  if (mine === connection) retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS));
}

/** Asks which games are on, and which is the phone's. @param {(path: string) => Promise<RunningGames>} list */
async function listRunning(list) {
  const { game: of, after = null } = ownGame() ?? {};
  const isAsked = of !== undefined && after !== null;
  const { games, latest, own, several } = await list(`/games/running${isAsked ? `?game=${of}&after=${after}` : ""}`);
  const sequel = isAsked && own && own.id !== of ? { of, after, game: own.id } : undefined;
  return { running: games, suggested: latest?.id, several, sequel };
}

/** @param {AbortController} abort */
async function follow(abort) {
  const { key } = state;
  const get = (/** @type {string} */ path) => request("GET", path, { signal: abort.signal });
  let watchdog = 0;
  const stillAlive = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), SILENCE_MS);
  };
  try {
    stillAlive();
    const { id, name, access } = /** @type {Table} */ (await (await get("/tables/current")).json());
    state.table = { id, name, access, key };
    rememberTable(state.table);

    const list = async (/** @type {string} */ path) => (await get(tablePath(path))).json();
    /** @type {[GameList, Partial<typeof state>]} */
    const [{ games }, lists] = await Promise.all([list("/games?limit=1"), listRunning(list)]);
    const [newest] = games;
    Object.assign(state, lists, { newest });
    const own = ownGame()?.game;
    const held = own ? findGame(own) : undefined;
    const wanted = held ? held.remote : (own ?? state.suggested);
    const stream = await get(tablePath(wanted ? `/live?game=${wanted}` : "/live"));
    // A game that is held is let go of by the sync, unless something waits in it.
    const leaveGone = () => own && !held && ownGame()?.game === own && sitAt(undefined);
    if (!newest) {
      state.glimpse = undefined;
      leaveGone();
    }
    state.checked.clear();
    state.announced.clear();
    update({ link: "live", epoch: state.epoch + 1, empty: !newest });
    let first = true;
    for await (const { event, data } of messages(stream, stillAlive)) {
      failures = 0;
      if (event === "game_deleted") {
        const held = findGame(JSON.parse(data).id);
        if (held) letGo(held.id);
        state.suggested = undefined;
        return connect();
      }
      if (event !== "game") continue;
      /** @type {Update} */
      const news = JSON.parse(data);
      const { game, calls } = news;
      const called = (/** @type {string} */ code) => calls.some((call) => call.code === code);
      if (first && game.id !== wanted) leaveGone();
      if (game.number >= (state.newest?.number ?? 0)) state.newest = game;
      const before = state.running.find(({ id }) => id === game.id);
      const staysOn = before && game.phase !== "finished" && !called("renamed") && !called("described");
      if (staysOn) state.running = state.running.map((it) => (it === before ? game : it));
      else if (!first || game.id !== wanted) Object.assign(state, await listRunning(list));
      // A new date or note changes no `seq`, and a rename changes every game.
      state.announced.set(game.id, game.seq + Number(called("described")));
      if (called("described")) state.checked.delete(game.id);
      if (called("renamed")) state.checked.clear();
      const renamed = calls.find(({ code, from }) => code === "renamed" && same(`${from}`, state.place.player ?? ""));
      if (renamed) go(state.place.screen, { player: `${renamed.to}` }, "replaceState");
      glimpse(news);
      const movesNothing =
        staysOn && calls.length && JSON.stringify(before.standings) === JSON.stringify(game.standings);
      const results = state.results + Number(game.phase !== "playing" || !movesNothing);
      update({ empty: false, changes: state.changes + 1, results });
      first = false;
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** Reads Server-Sent Events, comments too. @param {Response} response @param {() => void} onBytes */
async function* messages(response, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      const lines = block.split("\n");
      const field = (/** @type {string} */ name) =>
        lines.flatMap((line) => (line.startsWith(name) ? line.slice(name.length).trim() : [])).join("\n");
      yield { event: field("event:"), data: field("data:") };
    }
  }
}
