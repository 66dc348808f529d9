// What the screens ask of a game. The answers are the same whether a server confirms the entries or not.

import { troubleOf } from "../core/api.js";
import { findGame, gamesAt } from "../core/games.js";
import { confirm, entryOf, fromExport, lineOf, localTime, now, randomId } from "../core/held.js";
import { askToLast } from "../core/lasting.js";
import { ownGame, sitAt } from "../core/own-game.js";
import { ALONE, state } from "../core/state.js";
import { changeTable, heldGame, ownTables, write } from "../core/storage.js";
import { language } from "../core/words.js";
import { append } from "./append.js";
import * as referee from "./bindings.js";
import { ask, follow } from "./core.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/refusal.js").Trouble} Trouble */
/** @typedef {Update & Pick<referee.Tried, "text" | "dry_run">} Tried */

/** The id of a game that is started only to be looked at. */
export const SKETCH = "2".repeat(20);

/** @template T @param {() => T} work @returns {{data?: T, problem?: Trouble}} */
export function answerOf(work) {
  try {
    return { data: work() };
  } catch (error) {
    return { problem: troubleOf(error) };
  }
}

/** The latest answer to each kind of question, since a screen asks again at every drawing. @type {Map<string, {stamp: unknown[], answer: any}>} */
const answers = new Map();

/** @template T @param {string} slot @param {unknown[]} facts @param {() => T} work @returns {{data?: T, problem?: Trouble}} */
export function remembered(slot, facts, work) {
  const [old, stamp] = [answers.get(slot), [language, ...facts]];
  if (old?.stamp.length === stamp.length && old.stamp.every((fact, index) => fact === stamp[index])) return old.answer;
  const answer = answerOf(work);
  if (answer.problem?.code !== "referee_failed") answers.set(slot, { stamp, answer });
  return answer;
}

/** Stands for a game's state: it is the same object until the module is told something new. @param {string} id */
function stateOf(id) {
  const held = findGame(id);
  return held ? follow(held) : {};
}

/**
 * @template {(string | number)[]} A @template R
 * @param {Game | Held} game @param {string} slot @param {(id: string, ...facts: A) => R} view @param {A} facts
 * @returns {{data?: R, problem?: Trouble}}
 */
function shown({ id }, slot, view, ...facts) {
  const { data, problem } = answerOf(() => stateOf(id));
  return data ? remembered(slot, [data, ...facts], () => ask(view, id, ...facts)) : { problem };
}

/** The game with its latest calls. One whose log the referee cannot follow is not shown short. @param {Held} held @returns {{game?: Game, calls?: Call[], problem?: Trouble}} */
export function view(held) {
  const { data: told, problem } = answerOf(() => follow(held));
  if (!told || told.requests.length < held.log.length) return { problem: problem ?? told?.problem };
  const answer = shown(held, "game", referee.game);
  return { game: answer.data, calls: told.calls, problem: answer.problem };
}

/** Who sits at a game now. @param {Held} held @returns {string[]} */
export const playersOf = (held) =>
  shown(held, `players ${held.table}`, referee.game).data?.players ?? held.start.players;

/** @param {Game} game @returns {{data?: Sheet, problem?: Trouble}} */
export const sheet = (game) => shown(game, "sheet", referee.sheet);

/** @param {Game} game @param {number} deal @returns {{data?: Standings, problem?: Trouble}} */
export const standingsAfter = (game, deal) => shown(game, "after", referee.standingsAfter, deal);

/** @param {Game} game @param {string[]} cards @returns {{data?: PairCheck, problem?: Trouble}} */
export const pairCheck = (game, cards) => shown(game, "pair", referee.pairCheck, cards[0], cards[1]);

/** Lines that would work now. @param {Game} game @returns {{data?: string[], problem?: Trouble}} */
export const examples = (game) => shown(game, "examples", referee.examples);

/** @param {Game} game @param {"comma" | "semicolon"} separator */
export function csv({ id }, separator) {
  stateOf(id);
  return ask(referee.sheetCsv, id, separator);
}

/** @param {string} name @returns {string} */
export const nameKey = (name) => answerOf(() => ask(referee.nameKeys, [name])[0]).data ?? name;

/** What the rest of a table weighs. A server counts for itself. @param {string} table @param {string} id */
function others(table, id) {
  const games = ALONE ? gamesAt(table).filter((held) => held.id !== id) : [];
  return { games: games.length, weight: games.reduce((sum, { weight = 0 }) => sum + weight, 0) };
}

/** What a game weighs before its first entry. It throws if the table has no room. @param {Held} held @param {NewGame} start @returns {number} */
export const weightOf = ({ table, id, created_at }, start) =>
  ask(referee.start, { table, game: SKETCH, number: 1, created_at, start, kept: true, others: others(table, id) })
    .weight;

/** @param {Game} game @param {Entered} event */
function tried({ table, id }, event) {
  const about = { game: id, others: others(table, id) };
  return event.type === "line"
    ? ask(referee.say, { ...about, text: event.text, forms: event.forms })
    : ask(referee.tryEvent, { ...about, event });
}

/** What the referee would say. @param {Game} game @param {Entered} event @returns {{data?: Tried, problem?: Trouble}} */
export function preview(game, event) {
  const { data, problem } = answerOf(() => stateOf(game.id));
  const work = () => {
    const { update, text, dry_run } = tried(game, event);
    return { ...update, text, dry_run };
  };
  return data ? remembered("preview", [data, JSON.stringify(event)], work) : { problem };
}

/** Enters an event, or throws the referee's refusal. @param {Game} game @param {Entered} event */
export function record(game, event) {
  const held = /** @type {Held} */ (heldGame(game.id));
  follow(held);
  const { events, weight } = tried(game, event);
  append({ game: held.id, entry: entryOf(events, lineOf(held).length), weight });
  const own = ownGame();
  // An entry says whose game it is.
  if (held.id === state.home && (!own || own.guessed)) sitAt({ game: held.id, after: 0 });
}

/** Tells one group's names from another's in a header, which holds only ASCII. @param {string[]} players */
const markOf = (players) => [...`${players}`].reduce((mark, letter) => (mark * 31 + letter.charCodeAt(0)) >>> 0, 0);

/**
 * Starts a game and makes it the phone's own, or throws the referee's refusal.
 * @param {string} table @param {NewGame} start @param {Pick<Held, "waiting" | "weight">} [past] For a copy of a game.
 */
export function startGame(table, start, past) {
  const [id, last] = [randomId(), gamesAt(table).pop()];
  const started = ownTables().find((own) => own.id === table)?.started ?? 0;
  const head = {
    table,
    number: Math.max(started, last?.number ?? 0, state.newest?.number ?? 0) + 1,
    // A whole second is taken for a time that was typed from paper, which many games may share.
    created_at: now().replace(".000Z", ".001Z"),
  };
  const { game, weight } = ask(referee.start, {
    ...head,
    game: id,
    start,
    now: localTime(),
    others: others(table, id),
  });
  // The server may not hear of it until another day.
  game.played_on ??= head.created_at.slice(0, 10);
  // With a key made from these players' game before, two phones that ask for the same game get the same one.
  const own = findGame(ownGame()?.game ?? "");
  const isTheirs = (/** @type {Held} */ held) => held === own || `${held.start.players}` === `${game.players}`;
  const before = gamesAt(table).filter(isTheirs).pop() ?? last;
  const startKey = past || (before && !before.remote) ? id : `after-${before?.remote ?? null}-${markOf(game.players)}`;
  /** @type {Held} */
  const held = { id, ...head, ...fromExport(game), startKey, weight, waiting: [], ...past };
  sitAt({ game: id, after: 0 });
  write(id, () => (ALONE ? confirm(held, held.waiting) : held));
  if (ALONE) changeTable(table, { started: head.number });
  askToLast();
  return held;
}
