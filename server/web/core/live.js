// Opens a table and follows its stream, through sleep, lost networks and restarts.

import { call, request, tablePath, troubleOf } from "./api.js";
import { accept, moveOn } from "./games.js";
import { sendWaiting } from "./outbox.js";
import { go, remember, state, update } from "./state.js";

/** The service says something every 10 seconds. */
const SILENCE_MS = 25_000;
const LONGEST_PAUSE_MS = 4000;

let connection = new AbortController();
let retry = 0;
let failures = 0;

/** @param {string} key Empty: no table. @param {import("./state.js").Place} [place] */
export function openTable(key, place = { screen: "table" }) {
  const table = state.tables.find((table) => table.key === key);
  update({ key, table, link: "opening", games: new Map(), newest: key ? undefined : null, heard: undefined });
  go(place.screen, { game: undefined, ...place }, "replaceState");
  connect();
}

/** Puts a table first among those that the phone knows. @param {import("./state.js").KnownTable} table */
export function rememberTable(table) {
  const others = state.tables.filter(({ id, access }) => id !== table.id || access !== table.access);
  remember({ tables: [table, ...others] });
}

export function disconnect() {
  clearTimeout(retry);
  connection.abort();
  connection = new AbortController();
}

export async function connect() {
  disconnect();
  if (!state.key) return;
  const mine = connection;
  try {
    await follow(mine);
  } catch (error) {
    if (mine !== connection) return;
    if (troubleOf(error).status === 401) return update({ link: "locked" });
    update({ link: "lost" });
  }
  if (mine === connection) retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS));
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

    // What the service says on connecting outranks what is known, unless a reply has brought news meanwhile.
    const newest = () => state.games.get(state.newest ?? "");
    const before = newest();
    const { games } = /** @type {GameList} */ (await (await get(tablePath("/games?limit=1"))).json());
    if (!games.length && newest() === before) {
      if (state.newest) moveOn();
      state.newest = null;
    }
    const stream = await get(tablePath("/live"));
    update({ link: "live", epoch: state.epoch + 1 });
    sendWaiting();
    let first = true;
    for await (const { event, data } of messages(stream, stillAlive)) {
      failures = 0;
      if (event === "game_deleted") return connect();
      if (event !== "game") continue;
      accept(JSON.parse(data), first && newest() === before);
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

/** Fetches a game other than the newest, which the stream reports only when it changes. @param {string} id */
export const loadGame = async (id) => accept({ game: await call("GET", `/games/${id}`), calls: [] });
