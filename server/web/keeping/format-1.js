// Takes over the entries that format 1 of the page left waiting in localStorage. It kept no log, so this needs the server.

import { postEvents, troubleOf } from "../core/api.js";
import { findGame, leftOver } from "../core/games.js";
import { entryOf, eventsOf } from "../core/held.js";
import { isFinal } from "../core/refusal.js";
import { remember, state } from "../core/state.js";
import { change, isSaved } from "../core/storage.js";
import * as referee from "../referee/bindings.js";
import { ask, follow } from "../referee/core.js";
import { answerOf } from "../referee/play.js";

/** @typedef {import("../core/state.js").OldEntry} OldEntry */

/** The id of a game that the module is told of for one question. */
const SPARE = "1".repeat(20);

/** Sends an entry that may have landed, just as it was sent. Gives whether it now has. @param {{key: string}} table @param {OldEntry} entry */
export async function resendFirst({ key }, entry) {
  const { game, sent, seq = 0 } = entry;
  if (!sent || entry.refusal) return false;
  try {
    await postEvents(game, sent, { key, once: entry.key, seq });
  } catch (error) {
    if (isFinal(troubleOf(error))) return false;
    throw error;
  }
  const outbox = state.outbox.filter((other) => other.key !== entry.key);
  const next = outbox.find((other) => other.game === game);
  if (next) next.seq ??= seq + sent.length;
  remember({ outbox });
  return true;
}

/** Moves a game's entries to the game, as the phone now holds it. @param {OldEntry} first @param {boolean} exists */
export async function takeOver(first, exists) {
  const entries = leftOver(first.table).filter(({ game }) => game === first.game);
  const held = findGame(first.game);
  if (!held || !exists) {
    return remember({
      outbox: state.outbox.map((entry) => (entries.includes(entry) ? { ...entry, gone: true } : entry)),
    });
  }
  let seq = 0;
  const line = held.log.filter((request) => {
    seq += eventsOf(request).length;
    return seq <= (first.seq ?? held.seq);
  });
  const waiting = entries.map(({ event, opens }) => {
    follow(held, line, SPARE);
    const events = answerOf(() => ask(referee.tryEvent, { game: SPARE, event }).events).data ?? [event];
    // One that was meant for an open deal must not open another.
    const entry = entryOf(events.length > 1 && !opens ? [event] : events, line.length);
    line.push(entry.request);
    return entry;
  });
  const keys = entries.map(({ key }) => key);
  await change(held.id, (held) => {
    const { taken = [] } = held;
    if (keys.some((key) => taken.includes(key))) return held;
    return { ...held, taken: [...taken, ...keys], waiting: [...held.waiting, ...waiting] };
  });
  if (isSaved()) remember({ outbox: state.outbox.filter(({ key }) => !keys.includes(key)) });
}
