// Tables that live on a server. While it is away, the history is of the games that the phone holds.

import { call, fetched, fetchFile, tablePath } from "../core/api.js";
import { findGame, waitingAt } from "../core/games.js";
import { localTime } from "../core/held.js";
import { connect } from "../core/live.js";
import { isFinal } from "../core/refusal.js";
import { remember, state, update } from "../core/state.js";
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

const isAway = () => state.link === "lost" || Boolean(state.stalled && waitingAt(state.table?.id));

/**
 * @template T
 * @param {string} slot @param {string} subject @param {unknown} version @param {() => Promise<T>} load
 * @param {() => import("./index.js").Answer<T>} held
 */
function served(slot, subject, version, load, held) {
  const answer = isAway() ? undefined : fetched(slot, state.key + subject, `${version} ${state.changes}`, load);
  return answer && !(answer.problem && !isFinal(answer.problem)) ? answer : { ...held(), partial: true };
}

/** @param {string} route @param {import("./index.js").Asked} asked */
function pathOf(route, asked) {
  const given = Object.entries({ ...asked, now: localTime() }).filter(([, value]) => value !== undefined);
  return tablePath(`/${route}?${new URLSearchParams(given)}`);
}

/** So that they stay hidden while the server is away. @param {string | undefined} table @param {string[]} guests */
function noteGuests(table, guests) {
  const differs = (/** @type {import("./index.js").KnownTable} */ it) =>
    it.id === table && `${it.guests ?? ""}` !== `${guests}`;
  if (state.tables.some(differs))
    remember({ tables: state.tables.map((it) => (differs(it) ? { ...it, guests } : it)) });
}

/** @type {import("./index.js").Keeper["season"]} */
function season(route, asked) {
  const table = state.table?.id;
  const load = async () => {
    const answer = await call("GET", pathOf(route, asked));
    if (answer.guests) noteGuests(table, answer.guests);
    return answer;
  };
  // Another order or value is the same games, so the old answer stays in view meanwhile.
  const { order, leftover, chip_value, ...games } = asked;
  const version = [order, leftover, chip_value, localTime().slice(0, 13)];
  return served(route, JSON.stringify(games), version, load, () => onPhone.season(route, asked));
}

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
  rename: (from, to, join) => call("POST", tablePath("/players/rename"), { body: { from, to, join } }),
  async deleteGame(id) {
    const held = findGame(id);
    if (!held || held.remote) await call("DELETE", `/games/${held?.remote ?? id}`);
    if (held) remove(held.id);
    state.suggested = undefined;
    connect();
  },
  deleteTable: () => call("DELETE", tablePath()),
  export: () => fetchFile(tablePath("/export")),
  games: (pages) =>
    served(
      "games",
      "",
      pages,
      () => loadGames(pages),
      () => onPhone.games(pages),
    ),
  addGames: (body, keep) =>
    call("POST", tablePath(keep ? `/import?keep=${keep}` : "/import"), { body }).catch((error) =>
      Promise.reject(notAnExport(error)),
    ),
  season,
  csv: (asked) => (isAway() ? onPhone.csv(asked) : fetchFile(pathOf("standings.csv", asked), "text/csv")),
  async setGuest(player, guest) {
    const table = state.table?.id;
    noteGuests(table, (await call("POST", tablePath("/players/guest"), { body: { player, guest } })).guests);
    update({ changes: state.changes + 1 });
  },
  withoutGuests: onPhone.withoutGuests,
  players() {
    const { data, partial } = state.link === "live" ? season("standings", {}) : {};
    return data && !partial ? data.players : onPhone.players();
  },
};
