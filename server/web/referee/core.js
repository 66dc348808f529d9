// Asks the referee, and keeps it in step with the games that the phone holds.

import { lineOf } from "../core/held.js";
import { Refusal } from "../core/refusal.js";
import { update } from "../core/state.js";
import { language, t } from "../core/words.js";
import instantiate, * as referee from "./bindings.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {{head: string, requests: string[], calls: Call[], problem?: Problem}} Told `calls` are of the last. */

/** What the module has been told of each game. @type {Map<string, Told>} */
const told = new Map();
/** The record that each game was last told from. @type {Map<string, Held | undefined>} */
const followed = new Map();

let isLoaded = false;
let redraw = 0;

/** @param {ArrayBuffer} bytes */
export async function load(bytes) {
  await instantiate({ module_or_path: await WebAssembly.compile(bytes) });
  isLoaded = true;
}

/**
 * Calls one of the module's functions, or throws a refusal.
 * @template {unknown[]} A @template R @param {(...facts: A) => R} question @param {A} facts @returns {R}
 */
export function ask(question, ...facts) {
  try {
    if (isLoaded) {
      referee.speak(language);
      return question(...facts);
    }
  } catch (error) {
    const { problem } = /** @type {Partial<referee.Thrown>} */ (error);
    if (problem) throw new Refusal(problem);
    // A panic leaves the module's memory in any state. The games are safe outside it.
    told.clear();
    referee.restart();
    // Not at once: a game that fails it every time would be drawn, and fail, without pause.
    clearTimeout(redraw);
    redraw = setTimeout(update, 1000);
  }
  throw new Refusal({ code: "referee_failed", detail: t("refereeFailed") });
}

/**
 * Has the module hear `requests` as the game `id`, up to the first that it refuses. Only what is new is told.
 * @param {Held} held @param {string[]} [requests] Left out: those that the phone shows. @returns {Told}
 */
export function follow(held, requests, id = held.id) {
  let known = told.get(id);
  if (known && !requests && followed.get(id) === held) return known;
  const whole = requests ? undefined : held;
  requests ??= lineOf(held);
  const { table, number, created_at } = held;
  const start = { ...held.start, ...held.edit };
  const opening = { table, game: id, number, created_at, start, kept: true };
  const head = JSON.stringify(opening);
  if (known?.head !== head || known.requests.some((request, index) => request !== requests[index])) {
    ask(referee.start, opening);
    known = { head, requests: [], calls: [] };
  }
  const { length } = known.requests;
  if (requests.length > length) {
    const unheard = requests.slice(length).map((request) => JSON.parse(request));
    const { heard, calls, problem } = ask(referee.hear, { game: id, requests: unheard });
    known = { head, requests: requests.slice(0, length + heard), calls, problem: problem ?? undefined };
  }
  told.set(id, known);
  followed.set(id, whole);
  return known;
}

/** For a question that has changed the game `id` in the module. @param {string} id */
export const untell = (id) => told.delete(id);
