// Reads a game's log from the server, and puts it under the entries that wait.

import { call } from "../core/api.js";
import { fromExport, inLine, randomId } from "../core/held.js";
import { t } from "../core/words.js";
import * as referee from "../referee/bindings.js";
import { ask } from "../referee/core.js";

/** @typedef {import("../core/held.js").Held} Held */
/** @typedef {import("../core/refusal.js").Trouble} Trouble */
/** @typedef {{page: RequestPage, whole: boolean}} Fetched Unless it is whole, it has only what the phone lacks. */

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
    const own = { seq: held.seq, names: held.names, request: last };
    const server = { seq: page.seq, names: page.names, request: JSON.stringify(first) };
    const follows = ask(referee.followsOn, { own, server });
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
  const theirs = confirmed(page);
  const changes = whole ? theirs : { start: theirs.start, log: held.log.concat(theirs.log), seq: page.seq };
  // Of a log that follows on, the referee needs only what stands where the entries wait.
  const skipped = whole ? 0 : held.waiting.reduce((least, { after }) => Math.min(least, after), changes.log.length);
  const rebase = whole ? { start: held.start, log: held.log, names: page.names, plays } : null;
  const caught = ask(referee.catchUp, { waiting: held.waiting, log: changes.log.slice(skipped), skipped, rebase });
  const waiting = caught.waiting.map((entry) => ({ ...entry, key: entry.key ?? randomId() }));
  const brought = new Set(held.waiting.slice(0, held.waiting.length - waiting.length).map(({ key }) => key));
  const behind = caught.is_behind && { refusal: { status: 0, code: "behind", detail: t("serverBehind") } };
  const keys = (/** @type {Held} */ { waiting }) => waiting.slice(0, whole ? undefined : 1).map(({ key }) => key);
  return (now) => {
    if (now.seq !== held.seq || !alike(keys(now), keys(held))) return now;
    const heard = page.seq > now.seq ? { seq: page.seq, at: Date.now() } : now.heard;
    const next = { ...now, ...changes, ...behind, heard };
    // Under a tail, another tab may have added entries.
    next.waiting = whole ? waiting : now.waiting.filter(({ key }) => !brought.has(key));
    // The server said no to an entry that is in line and has the right names, so its referee differs from the phone's.
    return refused && inLine(next)[0]?.key === refused.key ? { ...next, refusal: refused } : next;
  };
}
