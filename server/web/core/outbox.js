// Every entry is stored on the phone first, and then sent in order. So no tap waits for the one before it, none is
// lost with the network, and each lands once: it keeps its idempotency key, and names the `seq` that it builds on.

import { call, isFinal, postEvents, randomKey, troubleOf } from "./api.js";
import { accept } from "./games.js";
import { described } from "./kinds.js";
import { canPlay, remember, state, update } from "./state.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} table
 * @property {string} game
 * @property {GameEvent} event
 * @property {boolean} opens It was made with no deal open, so `deal` goes with it.
 * @property {number} [seq] Unknown until the game's entry before it has landed.
 * @property {GameEvent[]} [sent] Fixed at the first try, since a retry must be the same request.
 * @property {import("./api.js").Trouble} [refusal] It holds up the rest until the user has decided.
 */

const RETRY_MS = 2000;

/** @param {Game} game @param {"opens_deal" | "ends_deal"} what @param {GameEvent} event */
const does = (game, what, event) =>
  described(game.kind)[what].includes(event.type) && !("amends" in event && event.amends);

/** The open table's entries that have not been acknowledged. */
export const waiting = () => state.outbox.filter((entry) => entry.table === state.table?.id);

/** Those that `game` does not show yet: the stream can be quicker than the reply. @param {Game} game */
const unseen = (game) =>
  waiting().filter(({ game: id, sent, seq = 0 }) => id === game.id && !(sent && game.seq >= seq + sent.length));

/** Where the table believes that it is: the game, and what is waiting on top of it. No chip is counted here. @param {Game} game */
export function outlook(game) {
  /** @type {GameEvent[]} */
  const events = [];
  let undoing = false;
  for (const { event } of unseen(game)) {
    if (event.type !== "undo") events.push(event);
    else if (!events.pop()) undoing = true;
  }
  const view = {
    deal: game.deals_done + 1,
    open: game.phase === "playing" || game.phase === "settling",
    /** The waiting entries since the last that ended a deal. @type {GameEvent[]} */
    inDeal: [],
    /** False once a waiting entry has closed the deal that `game` describes. */
    sameDeal: true,
  };
  for (const event of events) {
    view.open ||= event.type === "deal" || does(game, "opens_deal", event);
    view.inDeal.push(event);
    if (does(game, "ends_deal", event)) {
      view.deal += event.type === "void" ? 0 : 1;
      Object.assign(view, { open: false, inDeal: [], sameDeal: false });
    }
  }
  return { ...view, events, undoing, settled: !unseen(game).length };
}

/** @param {Game} game @param {GameEvent} event @returns {GameEvent[]} */
export const withDeal = (game, event) =>
  game.phase === "between_deals" && does(game, "opens_deal", event) ? [{ type: "deal" }, event] : [event];

/** @param {Game} game @param {GameEvent} event */
export function enter(game, event) {
  const { open, undoing } = outlook(game);
  const seq = waiting().some((entry) => entry.game === game.id) ? undefined : game.seq;
  const entry = { key: randomKey(), table: game.table, game: game.id, event, opens: !open || undoing, seq };
  remember({ outbox: [...state.outbox, entry] });
  sendWaiting();
}

/** An entry that has never left the phone is simply taken back. @param {Game} game */
export function undo(game) {
  const last = unseen(game).pop();
  if (last && !last.sent && last.event.type !== "undo") drop([last]);
  else enter(game, { type: "undo" });
}

/** @param {Entry} entry @param {Partial<Entry>} changes */
function change(entry, changes) {
  remember({ outbox: state.outbox.map((other) => (other.key === entry.key ? { ...other, ...changes } : other)) });
}

/** Removes entries. The game's next one then builds on `seq`. @param {Entry[]} entries @param {number} [seq] */
export function drop(entries, seq) {
  const outbox = state.outbox.filter(({ key }) => !entries.some((entry) => entry.key === key));
  const [{ game, opens, sent, refusal }] = entries;
  const next = outbox.find((entry) => entry.game === game);
  if (next && !next.sent) {
    next.seq ??= seq;
    // The deal that a refused entry would have opened falls to the next.
    next.opens ||= Boolean(refusal && opens && sent);
  }
  remember({ outbox });
  sendWaiting();
}

/** Sends a refused entry again. With no `seq`, it builds on the game as it is. @param {Entry} entry @param {Partial<Entry>} changes */
export function insist(entry, changes) {
  change(entry, { key: randomKey(), sent: undefined, refusal: undefined, ...changes });
  sendWaiting();
}

let sending = false;
let retry = 0;

export async function sendWaiting() {
  const [entry] = waiting();
  if (!entry && state.stalled) update({ stalled: "" });
  if (sending || !entry || entry.refusal || !canPlay() || state.link === "locked") return;
  clearTimeout(retry);
  sending = true;
  let stalled = "";
  try {
    await send(entry);
  } catch (error) {
    const problem = troubleOf(error);
    // Otherwise the entry may have landed, or can land later: it must be kept as it is.
    if (isFinal(problem)) change(entry, { refusal: problem });
    else stalled = problem.detail;
  }
  sending = false;
  update({ stalled });
  if (stalled) retry = setTimeout(sendWaiting, RETRY_MS);
  else sendWaiting();
}

/** @param {Entry} entry */
async function send(entry) {
  let { sent, seq = 0 } = entry;
  if (!sent) {
    const known = entry.seq === undefined ? undefined : state.games.get(entry.game);
    /** @type {Game} */
    const game = known ?? (await call("GET", `/games/${entry.game}`));
    if (!waiting().some(({ key }) => key === entry.key)) return;
    sent = entry.opens ? withDeal(game, entry.event) : [entry.event];
    seq = entry.seq ?? game.seq;
    change(entry, { sent, seq });
  }
  const reply = await postEvents(entry.game, sent, { "Idempotency-Key": entry.key, "If-Match": `"${seq}"` });
  accept(reply);
  // Not the reply's `seq`: after a replay, that may count other phones' entries, which the next one never saw.
  drop([entry], seq + sent.length);
}
