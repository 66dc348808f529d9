// Tables that live on the phone. The referee does what the server's would.

import { gamesAt } from "../core/games.js";
import { fromExport, localTime, now, randomId } from "../core/held.js";
import { askToLast } from "../core/lasting.js";
import { same } from "../core/names.js";
import { Refusal } from "../core/refusal.js";
import { state } from "../core/state.js";
import { change, changeTable, heldGame, remove, write } from "../core/storage.js";
import { t } from "../core/words.js";
import * as referee from "../referee/bindings.js";
import { ask, follow } from "../referee/core.js";
import { remembered } from "../referee/play.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/storage.js").OwnTable} OwnTable */
/** @typedef {import("./index.js").Asked} Asked */
/** @typedef {import("./index.js").Seasons} Seasons */

export const PAGE = 20;

/** Their ids, once the referee has heard them all. @param {Held[]} games */
function heard(games = gamesAt(state.table?.id)) {
  return games.map((held) => {
    const { requests, problem } = follow(held);
    if (problem && requests.length < held.log.length) throw new Refusal(problem);
    return held.id;
  });
}

/** With a server, those that it last told of. @param {string | undefined} table */
const guestsAt = (table = state.table?.id) =>
  state.tables.find(({ id, guests }) => id === table && guests)?.guests ?? [];

/** @param {string[]} players */
const withoutGuests = (players) => players.filter((player) => !guestsAt().some((guest) => same(guest, player)));

/** @param {Asked} asked @param {Held[]} [games] */
const question = (asked, games) =>
  /** @type {referee.SeasonQuestion} */ ({
    ...asked,
    choice: { ...asked, now: localTime() },
    games: heard(games),
    guests: guestsAt(),
  });

/** @type {{[R in keyof Seasons]: (question: referee.SeasonQuestion) => Seasons[R]}} */
const SEASONS = {
  standings: referee.standings,
  settlement: referee.settlement,
  "players/record": referee.playerRecord,
};

/**
 * What the server's `route` would say of these games.
 * @template {keyof Seasons} R @param {R} route @param {Asked} asked @param {string} [slot]
 * @returns {import("./index.js").Answer<Seasons[R]>}
 */
export function ownSeason(route, asked, games = gamesAt(state.table?.id), slot = route) {
  const facts = [JSON.stringify([asked, guestsAt()]), localTime().slice(0, 13), ...games];
  return remembered(slot, facts, () => ask(SEASONS[route], question(asked, games)));
}

/** What the phone holds of a table, as an export. @param {import("../core/state.js").KnownTable} table */
export const fileOf = ({ id, name }) =>
  new Blob([ask(referee.exportTable, { name, games: heard(gamesAt(id)), guests: guestsAt(id) })], {
    type: "application/json",
  });

/** @template T @param {Blob} file @param {(bytes: Uint8Array) => T} question */
async function read(file, question) {
  // One byte more than the referee takes is enough for its refusal.
  const bytes = new Uint8Array(await file.slice(0, (64 << 20) + 1).arrayBuffer());
  try {
    return ask(question, bytes);
  } catch (error) {
    throw notAnExport(error);
  }
}

/**
 * Stores games that the referee has changed or made, and gives how many the table has numbered then.
 * @param {string} table @param {number} started Those that it had numbered before. @param {referee.Changes["games"]} games
 */
function keep(table, started, games) {
  let number = started;
  for (const [id, { game, weight }] of games) {
    const [before, after] = [heldGame(id), { ...fromExport(game), weight }];
    if (before) {
      // Another tab may have added to the log meanwhile.
      const added = (/** @type {Held} */ held) => ({
        log: [...after.log, ...held.log.slice(before.log.length)],
        seq: after.seq + held.seq - before.seq,
      });
      change(id, (held) => ({ ...held, ...after, ...added(held) }));
    } else {
      number += 1;
      /** @type {Held} */
      const held = { id: randomId(), table, number, ...after, waiting: [] };
      write(held.id, () => held);
    }
  }
  return number;
}

/** The referee's words on JSON suit a programmer, and not someone who picked the wrong file. @param {unknown} error */
export function notAnExport(error) {
  const { code, field } = /** @type {Problem} */ (error instanceof Refusal ? error.problem : {});
  if (code !== "bad_request" || (field && field !== "format")) return error;
  return new Refusal({ code, detail: t("notAnExport") });
}

/** @param {string | null} [typed] */
const tableName = (typed) => ask(referee.tableName, typed) ?? null;

/** @type {import("./index.js").Keeper} */
export const onPhone = {
  async make(from) {
    const { name, guests, games } =
      from instanceof Blob
        ? await read(from, referee.importTable)
        : { name: tableName(from.name), guests: [], games: [] };
    const id = randomId();
    /** @type {OwnTable} */
    const table = { id, key: id, name, guests, access: "play", opened: Date.now(), started: games.length };
    write(id, () => table);
    keep(id, 0, games);
    askToLast();
    return table;
  },
  async name(text) {
    changeTable(state.key, { name: tableName(text) });
  },
  async rename(from, to, join) {
    const { games, guests } = ask(referee.rename, { games: heard(), guests: guestsAt() }, from, to, join, now());
    changeTable(state.key, { guests });
    keep(state.key, 0, games);
  },
  deleteGame: remove,
  async deleteTable() {
    for (const { id } of gamesAt(state.key)) remove(id);
    remove(state.key);
  },
  export: async () => fileOf(/** @type {OwnTable} */ (state.table)),
  async addGames(file, copy) {
    const { id, started: counted } = /** @type {OwnTable} */ (state.table);
    const started = Math.max(counted, gamesAt(id).pop()?.number ?? 0);
    const table = { games: heard(), guests: guestsAt(), started };
    const { changes, reply } = await read(file, (bytes) => referee.addGames({ table, keep: copy }, bytes));
    changeTable(id, { guests: changes.guests, started: keep(id, started, changes.games) });
    return reply;
  },
  games(pages) {
    const { data, problem } = remembered("history", gamesAt(state.table?.id), () =>
      ask(referee.history, { games: heard() }),
    );
    const games = data?.slice(0, pages * PAGE) ?? [];
    return { data: data && { games, next: data.length > games.length ? pages : null }, problem };
  },
  season: ownSeason,
  csv: async (asked) => new Blob([ask(referee.standingsCsv, question(asked))], { type: "text/csv" }),
  async setGuest(player, guest) {
    const table = { games: heard(), guests: guestsAt() };
    changeTable(state.key, { guests: ask(referee.setGuest, table, player, guest) });
  },
  withoutGuests,
  players() {
    const [seated, held, guests] = [state.game?.players ?? [], gamesAt(state.table?.id), guestsAt()];
    // Hundreds of logs are too much to send, and only a join changes a name.
    const lineup = (/** @type {Held} */ { start, log }) => ({
      players: start.players,
      requests: log.filter((request) => request.includes('"join"')),
    });
    const regulars = () => ask(referee.regulars, { seated, games: held.map(lineup), guests });
    return remembered("regulars", [JSON.stringify([seated, guests]), ...held], regulars).data ?? [];
  },
};
