// Reads a game's log from the server, and puts it under the entries that wait.

import { call } from "../core/api.js";
import { eventsOf, fromExport, inLine, randomId } from "../core/held.js";
import { t } from "../core/words.js";
import * as referee from "../referee/bindings.js";
import { ask, follow } from "../referee/core.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/refusal.js").Trouble} Trouble */
/** @typedef {{page: RequestPage, whole: boolean}} Fetched Unless it is whole, it has only what the phone lacks. */

/** The id of a game that the module is told of for one question. */
export const SPARE = "1".repeat(20);

/** @param {unknown} one @param {unknown} other */
const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string} key @param {string} remote @param {number} after @returns {Promise<RequestPage>} */
async function fetchFrom(key, remote, after) {
  /** @type {RequestPage} */
  const page = await call("GET", `/games/${remote}/requests?limit=1000&after=${after}`, { key });
  if (page.next === null) return page;
  const rest = await fetchFrom(key, remote, page.next);
  if (!alike(page.names, rest.names)) return fetchFrom(key, remote, after);
  return { ...rest, requests: [...page.requests, ...rest.requests] };
}

/** @param {string} key @param {string} remote @param {Held} [held] @returns {Promise<Fetched>} */
export async function fetchLog(key, remote, held) {
  const last = held?.log[held.log.length - 1];
  if (held?.names && last) {
    // The last request is asked for again, to see that the server has the same log, and not an older backup.
    const page = await fetchFrom(key, remote, held.seq - 1);
    const [first, ...requests] = page.requests;
    const follows = page.seq >= held.seq && alike(first?.events, eventsOf(last)) && alike(page.names, held.names);
    if (follows) return { page: { ...page, requests }, whole: false };
  }
  return { page: await fetchFrom(key, remote, 0), whole: true };
}

/** @param {RequestPage} page */
const confirmed = (page) => ({ ...fromExport(page), number: page.number, names: page.names });

/** @param {string} table @param {string} remote @param {Fetched} log @returns {Held} */
export function newlyHeld(table, remote, { page }) {
  const heard = { seq: page.seq, at: Date.parse(page.requests[page.requests.length - 1]?.at) || 0 };
  return { id: remote, remote, table, ...confirmed(page), heard, waiting: [] };
}

/**
 * The change that brings `held` up to `log`. It leaves a game alone that another tab has changed meanwhile.
 * @param {Held} held @param {Fetched} log @param {boolean} plays @param {Trouble & {key: string}} [refused]
 * @returns {(held: Held) => Held}
 */
export function caughtUp(held, { page, whole }, plays, refused) {
  const { start, log } = fromExport(page);
  const changes = whole ? rebased(held, page, plays) : { start, log: held.log.concat(log), seq: page.seq };
  const keys = (/** @type {Held} */ { waiting }) => waiting.slice(0, whole ? undefined : 1).map(({ key }) => key);
  return (now) => {
    if (now.seq !== held.seq || !alike(keys(now), keys(held))) return now;
    const next = { ...now, ...changes, heard: page.seq > now.seq ? { seq: page.seq, at: Date.now() } : now.heard };
    next.waiting = withoutBrought(next);
    // The server said no to an entry that is in line and has the right names, so its referee differs from the phone's.
    return refused && inLine(next)[0]?.key === refused.key ? { ...next, refusal: refused } : next;
  };
}

/** What waits, less the first entries if they have reached the server in a file. Only those keep the phone's time. @param {Held} held */
function withoutBrought({ log, waiting }) {
  const gist = (/** @type {string} */ request) => [Date.parse(JSON.parse(request).at), eventsOf(request)];
  const end = waiting.findIndex(({ request, after }) => !log[after] || !alike(gist(request), gist(log[after])));
  return end < 0 ? [] : waiting.slice(end);
}

/** A whole log, with the waiting entries under the names that it has. @param {Held} held @param {RequestPage} page @param {boolean} plays @returns {Partial<Held>} */
function rebased(held, page, plays) {
  const theirs = confirmed(page);
  const fork = Math.min(held.waiting[0]?.after ?? held.log.length, held.log.length);
  const own = [...held.log.slice(0, fork), ...held.waiting.map(({ request }) => request)];
  follow(held, own.slice(0, fork), SPARE);
  const names = page.names.slice(0, ask(referee.names, SPARE).length);
  follow(held, own, SPARE);
  const respelled = fromExport(ask(referee.respell, { game: SPARE, names }).game).log;
  const spelled = (/** @type {number} */ index) => respelled[index] ?? own[index];
  const isShared = (/** @type {number} */ index) => alike(eventsOf(spelled(index)), page.requests[index]?.events);

  // Another request needs another idempotency key.
  const waiting = held.waiting.map((entry, index) => {
    const request = spelled(fork + index);
    return alike(eventsOf(request), eventsOf(entry.request)) ? entry : { ...entry, request, key: randomId() };
  });
  let shared = 0;
  while (shared < fork && isShared(shared)) shared += 1;
  if (shared === fork || !(plays || waiting.length)) return { ...theirs, waiting };
  // The server has gone back to a backup. What it lost is offered to the table again.
  const lost = own
    .slice(shared, fork)
    .map((_, at) => ({ key: randomId(), request: spelled(shared + at), after: shared + at }));
  return {
    ...theirs,
    waiting: [...lost, ...waiting],
    refusal: { status: 0, code: "behind", detail: t("serverBehind") },
  };
}
