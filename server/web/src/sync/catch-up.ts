// Reads a game's log from the server, and puts it under the entries that wait.

import type { Client } from "../api/client.ts";
import type { Trouble } from "../api/refusal.ts";
import type { RequestPage } from "../api/types.ts";
import type { Clock } from "../base/clock.ts";
import { alike } from "../base/values.ts";
import { type Referee, SPARE } from "../referee/referee.ts";
import type { Held, Waiting } from "../storage/formats.ts";
import { confirm, eventsOf, fromExport, inLine, isUnchanged, passOver, timeOf, waitsIn } from "../storage/held.ts";
import { t } from "../words/words.ts";

/** Unless it is whole, it has only what the phone lacks. */
export interface FetchedLog {
  page: RequestPage;
  isWhole: boolean;
}

/** An entry that was sent, and not recorded that time. */
export interface Returned {
  entry: Waiting;
  /** With none, it had landed before. */
  refusal?: Trouble;
}

interface Needs {
  client: Client;
  clock: Clock;
  referee: Referee;
}

async function fetchFrom(client: Client, key: string, remote: string, after: number): Promise<RequestPage> {
  const page = await client.call<RequestPage>("GET", `/games/${remote}/requests?limit=1000&after=${after}`, { key });
  if (page.next === null) return page;
  const rest = await fetchFrom(client, key, remote, page.next);
  if (!alike(page.names, rest.names)) return fetchFrom(client, key, remote, after);
  return { ...rest, requests: [...page.requests, ...rest.requests] };
}

export async function fetchLog(needs: Needs, key: string, remote: string, held?: Held): Promise<FetchedLog> {
  const { client, referee } = needs;
  const last = held?.log[held.log.length - 1];
  if (held?.names && last) {
    // The last request is asked for again, to see that the server has the same log, and not an older backup.
    const page = await fetchFrom(client, key, remote, held.seq - 1);
    const [first, ...requests] = page.requests;
    const own = { seq: held.seq, names: held.names, request: last };
    const server = { seq: page.seq, names: page.names, request: JSON.stringify(first) };
    if (referee.ask((module) => module.followsOn({ own, server })))
      return { page: { ...page, requests }, isWhole: false };
  }
  return { page: await fetchFrom(client, key, remote, 0), isWhole: true };
}

const confirmed = (page: RequestPage) => ({ ...fromExport(page), number: page.number, names: page.names });

export function newlyHeld(table: string, remote: string, { page }: FetchedLog): Held {
  const heard = { seq: page.seq, at: Date.parse(page.requests[page.requests.length - 1]?.at) || 0 };
  return { id: remote, remote, table, ...confirmed(page), heard, waiting: [] };
}

/** What the referee makes of `held`'s waiting entries under `log`. */
function compare(needs: Needs, held: Held, { page, isWhole }: FetchedLog, plays: boolean, landed?: string) {
  const theirs = confirmed(page);
  const changes = isWhole ? theirs : { start: theirs.start, log: held.log.concat(theirs.log), seq: page.seq };
  // Of a log that follows on, the referee needs only what stands where the entries wait.
  const skipped = isWhole ? 0 : held.waiting.reduce((least, { after }) => Math.min(least, after), changes.log.length);
  const rebase = isWhole ? { start: held.start, log: held.log, names: page.names, plays } : null;
  const question = { waiting: held.waiting, log: changes.log.slice(skipped), skipped, rebase, landed };
  return { changes, caught: needs.referee.ask((module) => module.catchUp(question)) };
}

/** The change for an entry that had landed before `log` was fetched. Mostly its reply was lost. */
export function landedBefore(needs: Needs, held: Held, log: FetchedLog, entry: Waiting) {
  const { caught } = compare(needs, held, log, true, entry.key);
  const isInPlace = !caught.waiting.some(({ key }) => key === entry.key);
  return (now: Held): Held => {
    if (!waitsIn(now, entry)) return now;
    return isInPlace ? confirm(now, [entry]) : passOver(now, entry);
  };
}

/** The change that brings `held` up to `log`. It leaves a game alone that another tab has changed meanwhile. */
export function caughtUp(needs: Needs, held: Held, log: FetchedLog, plays: boolean, returned?: Returned) {
  const { page, isWhole } = log;
  const { changes, caught } = compare(needs, held, log, plays);
  // Every tab gives the same key to an entry that the server has lost.
  const waiting = caught.waiting.map((it) => ({ ...it, key: it.key ?? `lost-${it.after}-${timeOf(it.request)}` }));
  const brought = new Set(held.waiting.slice(0, held.waiting.length - waiting.length).map(({ key }) => key));
  const behind = caught.is_behind && { refusal: { status: 0, code: "behind", detail: t("server-behind") } };
  const compared = ({ waiting }: Held) => waiting.slice(0, isWhole ? undefined : 1);
  return (now: Held): Held => {
    if (now.seq !== held.seq || !alike(compared(now), compared(held))) return now;
    const heard = page.seq > now.seq ? { seq: page.seq, at: needs.clock.now() } : now.heard;
    const next = { ...now, ...changes, ...behind, heard };
    // Under a tail, another tab may have added entries.
    next.waiting = isWhole ? waiting : now.waiting.filter(({ key }) => !brought.has(key));
    // The server said no to an entry that is in line and has the right names, so its referee differs from the phone's.
    const isRefused = returned?.refusal && isUnchanged(inLine(next)[0], returned.entry);
    return isRefused ? { ...next, refusal: returned.refusal } : next;
  };
}

/** The request of the first entry that waits. A seating from an earlier release does not say where a latecomer starts. */
export function spelledOut(referee: Referee, held: Held, { request }: Waiting): string {
  const events = eventsOf(request);
  if (!events.some(({ type }) => type === "seating")) return request;
  referee.follow(held, held.log, SPARE);
  const spelled = referee.ask((module) => module.spellOut({ game: SPARE, events }));
  return alike(spelled, events) ? request : JSON.stringify({ at: timeOf(request), events: spelled });
}
