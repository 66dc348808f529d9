// Takes over the entries that format 1 of the page left waiting in localStorage. It kept no log, so this needs the server.

import type { Client } from "../api/client.ts";
import { answerOf, isFinal, troubleOf } from "../api/refusal.ts";
import { type Clock, utcTime } from "../base/clock.ts";
import { type Referee, SPARE } from "../referee/referee.ts";
import type { KnownTable, OldEntry } from "../storage/formats.ts";
import { entryOf, eventsOf } from "../storage/held.ts";
import type { Records } from "../storage/records.ts";
import type { Holdings } from "./holdings.ts";

export interface Needs {
  client: Client;
  clock: Clock;
  records: Records;
  holdings: Holdings;
  referee: Referee;
}

/** Sends an entry that may have landed, just as it was sent. Gives whether it now has. */
export async function resendFirst({ client, holdings }: Needs, { key }: KnownTable, entry: OldEntry): Promise<boolean> {
  const { game, sent, seq = 0 } = entry;
  if (!sent || entry.refusal) return false;
  try {
    await client.postEvents(game, sent, { key, once: entry.key, seq });
  } catch (error) {
    if (isFinal(troubleOf(error))) return false;
    throw error;
  }
  const outbox = holdings.outbox.value.filter((other) => other.key !== entry.key);
  const next = outbox.find((other) => other.game === game);
  if (next) next.seq ??= seq + sent.length;
  holdings.outbox.value = outbox;
  return true;
}

/** Moves a game's entries to the game, as the phone now holds it. */
export async function takeOver(needs: Needs, first: OldEntry, exists: boolean): Promise<void> {
  const { clock, records, holdings, referee } = needs;
  const entries = holdings.leftOver(first.table).filter(({ game }) => game === first.game);
  const held = holdings.find(first.game);
  if (!held || !exists) {
    holdings.outbox.value = holdings.outbox.value.map((it) => (entries.includes(it) ? { ...it, gone: true } : it));
    return;
  }
  let seq = 0;
  const line = held.log.filter((request) => {
    seq += eventsOf(request).length;
    return seq <= (first.seq ?? held.seq);
  });
  const waiting = entries.map(({ key, event, opens }) => {
    referee.follow(held, line, SPARE);
    const tried = answerOf(() => referee.ask((module) => module.resolve({ game: SPARE, event })));
    const events = tried.data?.events ?? [event];
    // One that was meant for an open deal must not open another.
    const entry = entryOf(events.length > 1 && !opens ? [event] : events, line.length, utcTime(clock), key);
    line.push(entry.request);
    return entry;
  });
  const keys = entries.map(({ key }) => key);
  await records.change(held.id, (held) => {
    const { taken = [] } = held;
    if (keys.some((key) => taken.includes(key))) return held;
    return { ...held, taken: [...taken, ...keys], waiting: [...held.waiting, ...waiting] };
  });
  if (records.isSaved) holdings.dropOld(entries);
}
