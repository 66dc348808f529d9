// Tables that live on a server. While it is away, the history is of the games that the phone holds.

import { call, fetched, fetchFile, tablePath } from "../core/api.js";
import { findGame, waitingAt } from "../core/games.js";
import { connect } from "../core/live.js";
import { state } from "../core/state.js";
import { remove } from "../core/storage.js";
import { notAnExport, onPhone, PAGE } from "./on-phone.js";

/** @param {number} pages @returns {Promise<GameList>} */
async function loadGames(pages, after = "") {
  /** @type {GameList} */
  const page = await call("GET", tablePath(`/games?limit=${PAGE}${after}`));
  if (pages === 1 || page.next === null) return page;
  const rest = await loadGames(pages - 1, `&after=${page.next}`);
  return { games: [...page.games, ...rest.games], next: rest.next };
}

/**
 * @template T
 * @param {string} slot @param {unknown} version @param {() => Promise<T>} load
 * @param {() => import("./index.js").Answer<T>} held
 */
function served(slot, version, load, held) {
  const away = state.link === "lost" || (state.stalled && waitingAt(state.table?.id));
  const answer = away ? undefined : fetched(slot, state.key, `${version} ${state.changes}`, load);
  return answer && !answer.problem ? answer : { ...held(), partial: true };
}

/** @returns {Promise<AllTime>} */
const loadAllTime = () => call("GET", tablePath("/standings"));

/** @type {import("./index.js").Keeper} */
export const onServer = {
  async make(body, key) {
    const importing = () =>
      call("POST", "/tables/import", { body, key }).catch((error) => Promise.reject(notAnExport(error)));
    /** @type {TableWithKeys} */
    const { id, name, keys } = await (body instanceof Blob ? importing() : call("POST", "/tables", { body, key }));
    return { id, name, key: keys.play, access: "play" };
  },
  name: (name) => call("PATCH", tablePath(), { body: { name } }).then(() => void connect()),
  rename: (from, to) => call("POST", tablePath("/players/rename"), { body: { from, to } }),
  async deleteGame(id) {
    const held = findGame(id);
    if (!held || held.remote) await call("DELETE", `/games/${held?.remote ?? id}`);
    if (held) remove(held.id);
    connect();
  },
  deleteTable: () => call("DELETE", tablePath()),
  export: () => fetchFile(tablePath("/export")),
  games: (pages) =>
    served(
      "games",
      pages,
      () => loadGames(pages),
      () => onPhone.games(pages),
    ),
  allTime: () => served("allTime", "", loadAllTime, onPhone.allTime),
  players: () =>
    (state.link === "live" && fetched("allTime", state.key, ` ${state.changes}`, loadAllTime).data?.players) ||
    onPhone.players(),
};
