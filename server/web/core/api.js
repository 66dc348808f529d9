// Requests to the service.

import { Refusal } from "./refusal.js";
import { state, update } from "./state.js";
import { language, t } from "./words.js";

const PATIENCE_MS = 8000;
/** The largest export takes the server some seconds. */
const FILE_PATIENCE_MS = 20_000;

/** @typedef {import("./refusal.js").Trouble} Trouble */
/** @typedef {{body?: object, key?: string, headers?: Record<string, string>, signal?: AbortSignal}} Options */

/** @param {unknown} error @returns {Trouble} */
export const troubleOf = (error) =>
  error instanceof Refusal ? error.problem : { status: 0, code: "unreachable", detail: t("unreachable") };

/** @param {string} method @param {string} path @param {Options} [options] */
export async function request(method, path, { body, key = state.key, headers, signal } = {}) {
  const response = await fetch(`/v1${path}`, {
    method,
    signal,
    cache: "no-store",
    // Under the page's own "no-referrer", some browsers call its origin "null", which may not make tables.
    referrerPolicy: "same-origin",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Accept-Language": language,
      // A header holds only ASCII. A mangled key should be refused by the service, not thrown out by the browser.
      ...(key && { Authorization: `Bearer ${key.replace(/[^ -~]/g, "?")}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    },
  });
  if (response.ok) return response;
  // Only the service's own problems are refusals. A proxy's error page means that the service was not reached.
  if (response.headers.get("Content-Type")?.includes("problem+json")) throw new Refusal(await response.json());
  throw new Error(response.statusText);
}

/**
 * A request for JSON that gives up on a connection that has died without a word. A file may take its time.
 * @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function call(method, path, options) {
  const abort = new AbortController();
  const timer = options?.body instanceof Blob ? undefined : setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await request(method, path, { ...options, signal: abort.signal });
    return response.status === 204 ? undefined : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/** Lands once, and only on `seq`. @param {string} game @param {GameEvent[]} events @param {{key: string, once: string, seq: number}} terms */
export function postEvents(game, events, { key, once, seq }) {
  const headers = { "Idempotency-Key": once, "If-Match": `"${seq}"` };
  return events.length > 1
    ? call("POST", `/games/${game}/events/batch`, { key, body: { events }, headers })
    : call("POST", `/games/${game}/events`, { key, body: events[0], headers });
}

export const tablePath = (rest = "") => `/tables/${state.table?.id}${rest}`;

/** @type {Map<string, {subject: string, version: string, data?: any, problem?: Trouble}>} */
const answers = new Map();

/**
 * What a screen needs from the service. It is asked for when `subject` or `version` is new, and the screen is drawn
 * again with the answer. An older version of the same subject stays in view meanwhile.
 * @template T
 * @param {string} slot @param {string} subject @param {unknown} version @param {() => Promise<T>} load
 * @returns {{data?: T, problem?: Trouble}}
 */
export function fetched(slot, subject, version, load) {
  const old = answers.get(slot);
  const stamp = `${version} ${state.epoch} ${language}`;
  if (old?.subject === subject && old.version === stamp) return old;
  const answer = { subject, version: stamp, data: old?.subject === subject ? old.data : undefined };
  answers.set(slot, answer);
  load()
    .then(
      (data) => Object.assign(answer, { data }),
      // After a refusal the old answer is not just old, but wrong.
      (error) => Object.assign(answer, { problem: troubleOf(error) }, error instanceof Refusal && { data: undefined }),
    )
    .then(() => update());
  return answer;
}

/** A file may take its time, as long as it keeps coming. @param {string} path */
export async function fetchFile(path, type = "application/json") {
  const abort = new AbortController();
  const patience = () => setTimeout(() => abort.abort(), FILE_PATIENCE_MS);
  let timer = patience();
  try {
    const response = await request("GET", path, { signal: abort.signal });
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = patience();
    }
    return new Blob(parts, { type });
  } finally {
    clearTimeout(timer);
  }
}
