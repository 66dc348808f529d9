// Asks the referee, and keeps it in step with the games that the phone holds.

import { lineOf } from "../core/held.js";
import { Refusal } from "../core/refusal.js";
import { update } from "../core/state.js";
import { language, t } from "../core/words.js";
import { instantiate } from "./module.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {{head: string, requests: string[], calls: Call[], problem?: Problem}} Told `calls` are of the last. */

/** @type {WebAssembly.Module} */
let module;
/** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
let core;
/** What the module has been told of each game. @type {Map<string, Told>} */
const told = new Map();
/** The record that each game was last told from. @type {Map<string, Held | undefined>} */
const followed = new Map();

/** @param {ArrayBuffer} bytes */
export async function load(bytes) {
  module = await WebAssembly.compile(bytes);
  core = await instantiate(module);
}

/** @param {string} question @param {object | string} body JSON, or a file's bytes. */
export function askText(question, body) {
  try {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    if (core) return core(question, language, raw ? body : JSON.stringify(body));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A panic leaves the module's memory in any state. The games are safe outside it.
    core = undefined;
    told.clear();
    instantiate(module).then((fresh) => {
      core = fresh;
      // Not at once: a game that fails it every time would be drawn, and fail, without pause.
      setTimeout(update, 1000);
    });
  }
  throw new Refusal({ status: 500, code: "referee_failed", detail: t("refereeFailed") });
}

/** @param {string} question @param {object | string} body @returns {any} */
export const ask = (question, body) => JSON.parse(askText(question, body));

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
  const head = JSON.stringify({ table, game: id, number, created_at, start, kept: true });
  if (known?.head !== head || known.requests.some((request, index) => request !== requests[index])) {
    ask("start", head);
    known = { head, requests: [], calls: [] };
  }
  const { length } = known.requests;
  if (requests.length > length) {
    const { heard, calls, problem } = ask("hear", `{"game":"${id}","requests":[${requests.slice(length)}]}`);
    known = { head, requests: requests.slice(0, length + heard), calls, problem };
  }
  told.set(id, known);
  followed.set(id, whole);
  return known;
}

/** For a question that has changed the game `id` in the module. @param {string} id */
export const untell = (id) => told.delete(id);
