// Reading and changing a held game.

import type { ExportedGame, GameEvent, RequestPage } from "../api/types.ts";
import { randomId } from "../base/values.ts";
import type { Held, Waiting } from "./formats.ts";

export const eventsOf = (request: string): GameEvent[] => JSON.parse(request).events;

export const timeOf = (request: string): string => JSON.parse(request).at;

/** An entry that takes another's place must take its `key`, so that the server counts only one of them. */
export const entryOf = (events: GameEvent[], after: number, at: string, key = randomId()): Waiting => ({
  key,
  request: JSON.stringify({ at, events }),
  after,
});

/** The waiting entries that follow on from the log. The table must decide about the rest. */
export function inLine({ log, waiting, refusal }: Held): Waiting[] {
  const end = refusal ? 0 : waiting.findIndex((entry, index) => entry.after !== log.length + index);
  return end < 0 ? waiting : waiting.slice(0, end);
}

export const isAllInLine = (held: Held): boolean => inLine(held).length === held.waiting.length;

/** The requests that the phone shows. */
export const lineOf = (held: Held): string[] => held.log.concat(inLine(held).map(({ request }) => request));

/** Something in it has yet to reach the server. */
export const hasWaiting = ({ remote, waiting, edit }: Held): boolean => Boolean(!remote || waiting.length || edit);

/** The server had no such game when it was last asked. */
export const isGone = ({ refusal }: Held): boolean => refusal?.code === "not_found";

/** The game out of the bin. */
export const restored = (held: Held): Held => ({
  ...held,
  deleted_at: undefined,
  refusal: isGone(held) ? undefined : held.refusal,
});

/** Moves entries into the log. One that another tab has brought there already just stops waiting. */
export function confirm(held: Held, entries: Waiting[]): Held {
  const waiting = held.waiting.filter(({ key }) => !entries.some((entry) => entry.key === key));
  const added = entries[0]?.after === held.log.length ? entries.map(({ request }) => request) : [];
  const seq = added.reduce((seq, request) => seq + eventsOf(request).length, held.seq);
  return { ...held, waiting, log: held.log.concat(added), seq };
}

/** A dispute or a rename changes an entry or its place, and not its key. */
export const isUnchanged = (now: Waiting | undefined, { key, request, after }: Waiting): boolean =>
  now?.key === key && now.after === after && now.request === request;

export const waitsIn = (held: Held | undefined, entry: Waiting): boolean =>
  Boolean(held?.waiting.some((now) => isUnchanged(now, entry)));

/** For a waiting entry that another tab got into the log in another place. Those after it move up. */
export function passOver(held: Held, { key }: Waiting): Held {
  const at = held.waiting.findIndex((entry) => entry.key === key);
  const later = held.waiting.slice(at + 1).map((entry) => ({ ...entry, after: entry.after - 1 }));
  return { ...held, waiting: [...held.waiting.slice(0, at), ...later] };
}

/** An exported game as the phone holds it. */
export function fromExport(game: ExportedGame | RequestPage): Pick<Held, "created_at" | "start" | "log" | "seq"> {
  const { created_at, started_at, kind, players, rules, played_on, note, counts, requests } = game;
  const log = requests.map((request) => JSON.stringify(request));
  const seq = requests.map(({ events }) => events.length).reduce((sum, count) => sum + count, 0);
  return { created_at, start: { kind, players, rules, played_on, note, counts, started_at }, log, seq };
}
