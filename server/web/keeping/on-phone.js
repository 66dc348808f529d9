// Tables that live on the phone. The referee does what the server's would.

import { gamesAt } from "../core/games.js";
import { fromExport, now, randomId } from "../core/held.js";
import { Refusal } from "../core/refusal.js";
import { state } from "../core/state.js";
import { change, changeTable, heldGame, remove, write } from "../core/storage.js";
import { t } from "../core/words.js";
import { ask, askText, follow } from "../referee/core.js";
import { nameAfter } from "../referee/joins.js";
import { remembered } from "../referee/play.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/storage.js").OwnTable} OwnTable */
/** @typedef {{game: ExportedGame, weight: number}} Weighed */

export const PAGE = 20;

/** The ids of a table's games, once the referee has heard them all. @param {string | undefined} table */
function heard(table = state.table?.id) {
  return gamesAt(table).map((held) => {
    const { requests, problem } = follow(held);
    if (problem && requests.length < held.log.length) throw new Refusal(problem);
    return held.id;
  });
}

/** @returns {{data?: {games: GameSummary[], all_time: AllTime}, problem?: import("../core/refusal.js").Trouble}} */
const history = () => remembered("history", gamesAt(state.table?.id), () => ask("history", { games: heard() }));

/** What the phone holds of a table, as an export. @param {import("../core/state.js").KnownTable} table */
export const fileOf = ({ id, name }) =>
  new Blob([askText("export", { name, games: heard(id) })], { type: "application/json" });

/** @param {Blob} file @returns {Promise<{name: string | null, games: Weighed[]}>} */
async function read(file) {
  // One byte more than the referee takes is enough for its refusal.
  const bytes = new Uint8Array(await file.slice(0, (64 << 20) + 1).arrayBuffer());
  try {
    return ask("import", bytes);
  } catch (error) {
    throw notAnExport(error);
  }
}

/** The referee's words on JSON suit a programmer, and not someone who picked the wrong file. @param {unknown} error */
export function notAnExport(error) {
  const { status, field } = /** @type {Problem} */ (error instanceof Refusal ? error.problem : {});
  if (status !== 400 || (field && field !== "format")) return error;
  return new Refusal({ status, code: "bad_request", detail: t("notAnExport") });
}

/** @type {import("./index.js").Keeper} */
export const onPhone = {
  async make(from) {
    const { name, games } = from instanceof Blob ? await read(from) : { name: ask("table_name", from), games: [] };
    const id = randomId();
    /** @type {OwnTable} */
    const table = { id, key: id, name, access: "play", opened: Date.now(), started: games.length };
    write(id, () => table);
    for (const [index, { game, weight }] of games.entries()) {
      /** @type {Held} */
      const held = { id: randomId(), table: id, number: index + 1, ...fromExport(game), weight, waiting: [] };
      write(held.id, () => held);
    }
    navigator.storage?.persist?.();
    return table;
  },
  async name(text) {
    changeTable(state.key, { name: ask("table_name", { name: text }) });
  },
  async rename(from, to) {
    /** @type {[string, Weighed][]} */
    const changed = ask("rename", { games: heard(), rename: { from, to }, at: now() });
    for (const [id, { game, weight }] of changed) {
      const { start, log, seq } = fromExport(game);
      // A join makes the log longer, and another tab may have added to it meanwhile.
      const before = /** @type {Held} */ (heldGame(id));
      change(id, (held) => ({
        ...held,
        start,
        weight,
        log: [...log, ...held.log.slice(before.log.length)],
        seq: seq + held.seq - before.seq,
      }));
    }
  },
  deleteGame: remove,
  async deleteTable() {
    for (const { id } of gamesAt(state.key)) remove(id);
    remove(state.key);
  },
  export: async () => fileOf(/** @type {OwnTable} */ (state.table)),
  games(pages) {
    const { data, problem } = history();
    const games = data?.games.slice(0, pages * PAGE) ?? [];
    return { data: data && { games, next: data.games.length > games.length ? pages : null }, problem };
  },
  allTime() {
    const { data, problem } = history();
    return { data: data?.all_time, problem };
  },
  players: () => [
    ...(state.game?.players ?? []),
    ...new Set(
      gamesAt(state.table?.id)
        .reverse()
        .flatMap(({ start, log }) => start.players.map((name) => nameAfter(log, name))),
    ),
  ],
};
