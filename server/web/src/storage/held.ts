// Reading and changing a held game.

import type { ExportedGame, GameEvent, RequestPage } from "../api/types.ts";
import { randomId } from "../base/values.ts";
import type { Held, Waiting } from "./formats.ts";

export const eventsOf = (request: string): GameEvent[] => JSON.parse(request).events;

export const timeOf = (request: string): string => JSON.parse(request).at;

export const entryOf = (events: GameEvent[], after: number, at: string): Waiting => ({
  key: randomId(),
  request: JSON.stringify({ at, events }),
  after,
});

/** The waiting entries that follow on from the log. The table must decide about the rest. */
export function inLine({ log, waiting, refusal }: Held): Waiting[] {
  const end = refusal ? 0 : waiting.findIndex((entry, index) => entry.after !== log.length + index);
  return end < 0 ? waiting : waiting.slice(0, end);
}

/** The requests that the phone shows. */
export const lineOf = (held: Held): string[] => held.log.concat(inLine(held).map(({ request }) => request));

/** Moves entries into the log. One that another tab has brought there already just stops waiting. */
export function confirm(held: Held, entries: Waiting[]): Held {
  const waiting = held.waiting.filter(({ key }) => !entries.some((entry) => entry.key === key));
  const added = entries[0]?.after === held.log.length ? entries.map(({ request }) => request) : [];
  const seq = added.reduce((seq, request) => seq + eventsOf(request).length, held.seq);
  return { ...held, waiting, log: held.log.concat(added), seq };
}

/** An exported game as the phone holds it. */
export function fromExport(game: ExportedGame | RequestPage): Pick<Held, "created_at" | "start" | "log" | "seq"> {
  const { created_at, started_at, kind, players, rules, played_on, note, counts, requests } = game;
  const log = requests.map((request) => JSON.stringify(request));
  const seq = requests.map(({ events }) => events.length).reduce((sum, count) => sum + count, 0);
  return { created_at, start: { kind, players, rules, played_on, note, counts, started_at }, log, seq };
}
