// Reads a game's log from the server, and puts it under the entries that wait.

import type { Client } from "../api/client.ts";
import type { Trouble } from "../api/refusal.ts";
import type { RequestPage } from "../api/types.ts";
import type { Clock } from "../base/clock.ts";
import { alike, randomId } from "../base/values.ts";
import type { Referee } from "../referee/referee.ts";
import type { Held } from "../storage/formats.ts";
import { fromExport, inLine } from "../storage/held.ts";
import { t } from "../words/words.ts";

/** Unless it is whole, it has only what the phone lacks. */
export interface FetchedLog {
  page: RequestPage;
  isWhole: boolean;
}

/** With the key of the entry. */
export type Refused = Trouble & { key: string };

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

/** The change that brings `held` up to `log`. It leaves a game alone that another tab has changed meanwhile. */
export function caughtUp(needs: Needs, held: Held, log: FetchedLog, plays: boolean, refused?: Refused) {
  const { page, isWhole } = log;
  const theirs = confirmed(page);
  const changes = isWhole ? theirs : { start: theirs.start, log: held.log.concat(theirs.log), seq: page.seq };
  // Of a log that follows on, the referee needs only what stands where the entries wait.
  const skipped = isWhole ? 0 : held.waiting.reduce((least, { after }) => Math.min(least, after), changes.log.length);
  const rebase = isWhole ? { start: held.start, log: held.log, names: page.names, plays } : null;
  const question = { waiting: held.waiting, log: changes.log.slice(skipped), skipped, rebase };
  const caught = needs.referee.ask((module) => module.catchUp(question));

  const waiting = caught.waiting.map((entry) => ({ ...entry, key: entry.key ?? randomId() }));
  const brought = new Set(held.waiting.slice(0, held.waiting.length - waiting.length).map(({ key }) => key));
  const behind = caught.is_behind && { refusal: { status: 0, code: "behind", detail: t("server-behind") } };
  const keys = ({ waiting }: Held) => waiting.slice(0, isWhole ? undefined : 1).map(({ key }) => key);
  return (now: Held): Held => {
    if (now.seq !== held.seq || !alike(keys(now), keys(held))) return now;
    const heard = page.seq > now.seq ? { seq: page.seq, at: needs.clock.now() } : now.heard;
    const next = { ...now, ...changes, ...behind, heard };
    // Under a tail, another tab may have added entries.
    next.waiting = isWhole ? waiting : now.waiting.filter(({ key }) => !brought.has(key));
    // The server said no to an entry that is in line and has the right names, so its referee differs from the phone's.
    return refused && inLine(next)[0]?.key === refused.key ? { ...next, refusal: refused } : next;
  };
}
