// A game as the phone holds it: the log that is confirmed, and the entries that wait. These shapes are stored.

/**
 * @typedef {object} Held
 * @property {string} id The phone's own, which never changes.
 * @property {string} table
 * @property {string} [remote] The server's id, once it has the game.
 * @property {string} [startKey] The idempotency key to start it with.
 * @property {number} number
 * @property {string} created_at
 * @property {NewGame} start
 * @property {GameChange} [edit] A change to its date, note or `counts` that the server has yet to get.
 * @property {string[]} [names] As the server last gave them.
 * @property {string[]} log Each request as JSON, which is quicker to store and compare than objects.
 * @property {number} seq The entries in `log`.
 * @property {{seq: number, at: number}} [heard] When the phone learned that others had taken the game to `seq`.
 * @property {Waiting[]} waiting
 * @property {import("./refusal.js").Trouble} [refusal] Why the server takes none of what waits.
 * @property {number} [weight] On a phone alone, for the table's limit.
 * @property {number} [version] Set by the storage.
 * @property {string[]} [latest] The keys of the latest entries made, so that none is added twice.
 * @property {string[]} [taken] The keys of entries taken over from format 1.
 */
/** @typedef {{key: string, request: string, after: number}} Waiting `after` counts the requests that it builds on. */

/** For ids and idempotency keys. `crypto.randomUUID` is missing on plain http. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} request @returns {GameEvent[]} */
export const eventsOf = (request) => JSON.parse(request).events;

/** @param {string[]} requests */
const seqOf = (requests) => requests.reduce((seq, request) => seq + eventsOf(request).length, 0);

/** A phone's clock may be anywhere, and the referee takes no time before 1970. */
export const now = () => new Date(Math.max(Date.now(), 0)).toISOString();

/** On the phone's own clock, such as `2026-07-12T21:30+02:00`. */
export function localTime() {
  const ahead = -new Date().getTimezoneOffset() * 60_000;
  const [time, offset] = [Date.now() + ahead, Math.abs(ahead)].map((ms) => new Date(ms).toISOString());
  return `${time.slice(0, 16)}${ahead < 0 ? "-" : "+"}${offset.slice(11, 16)}`;
}

/** @param {GameEvent[]} events @param {number} after @returns {Waiting} */
export const entryOf = (events, after, at = now()) => ({
  key: randomId(),
  request: JSON.stringify({ at, events }),
  after,
});

/** The waiting entries that follow on from the log. The table must decide about the rest. @param {Held} held */
export function inLine({ log, waiting, refusal }) {
  const end = refusal ? 0 : waiting.findIndex((entry, index) => entry.after !== log.length + index);
  return end < 0 ? waiting : waiting.slice(0, end);
}

/** The requests that the phone shows. @param {Held} held */
export const lineOf = (held) => held.log.concat(inLine(held).map(({ request }) => request));

/** Moves entries into the log. One that another tab has brought there already just stops waiting. @param {Held} held @param {Waiting[]} entries @returns {Held} */
export function confirm(held, entries) {
  const waiting = held.waiting.filter(({ key }) => !entries.some((entry) => entry.key === key));
  const added = entries[0]?.after === held.log.length ? entries.map(({ request }) => request) : [];
  return { ...held, waiting, log: held.log.concat(added), seq: held.seq + seqOf(added) };
}

/** An exported game as the phone holds it. @param {ExportedGame | RequestPage} game */
export function fromExport({ created_at, started_at, kind, players, rules, played_on, note, counts, requests }) {
  const log = requests.map((request) => JSON.stringify(request));
  const seq = requests.map(({ events }) => events.length).reduce((sum, count) => sum + count, 0);
  return { created_at, start: { kind, players, rules, played_on, note, counts, started_at }, log, seq };
}
