// Waiting entries that do not follow on from the log. They stay on the phone until the table has decided,
// unless the referee finds nothing to ask.

import { batch, effect, signal } from "@preact/signals-core";
import type { OwnRequest, PlacedEntry, Plan } from "../../generated/referee.js";
import { type Answer, answerOf } from "../api/refusal.ts";
import { type Clock, Timer } from "../base/clock.ts";
import { type Referee, SPARE, TRIAL } from "../referee/referee.ts";
import type { Held, Waiting } from "../storage/formats.ts";
import { entryOf, eventsOf, inLine, isAllInLine, isGone, lineOf, timeOf, waitsIn } from "../storage/held.ts";
import type { Records } from "../storage/records.ts";
import type { Entries } from "./entries.ts";

const NOTICE_MS = 6000;

/** What the table wants done with an entry. */
export type Wish = Omit<OwnRequest, "at" | "events">;

export interface Dispute {
  held: Held;
  /** The entries in dispute. */
  own: Waiting[];
  /** The requests that are not. */
  line: string[];
  /** How many of those the disputed entries build on. */
  shared: number;
  /** The server no longer has the game. */
  isGone: boolean;
}

interface Needs {
  clock: Clock;
  records: Records;
  referee: Referee;
  entries: Entries;
}

export class Disputes {
  #needs: Needs;

  /** For a moment: the phone's id of a game in which what two phones had both entered was counted once. */
  readonly countedOnce = signal<string | undefined>(undefined);

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#settleAgreed();
  }

  in(held: Held): Dispute | undefined {
    const heard = answerOf(() => this.#needs.referee.follow(held).requests.length).data ?? Number.POSITIVE_INFINITY;
    const sound = Math.max(0, Math.min(inLine(held).length, heard - held.log.length));
    const own = held.waiting.slice(sound);
    if (!own.length && !held.refusal) return undefined;
    const line = lineOf(held).slice(0, held.log.length + sound);
    const shared = Math.min(own[0]?.after ?? line.length, line.length);
    return { held, own, line, shared, isGone: isGone(held) };
  }

  /** `wishes` go by the entries' keys. With `rewriting`, the plan's game is the one just before that entry. */
  plan(dispute: Dispute, wishes: Record<string, Wish>, rewriting?: number): Answer<Plan> {
    const facts = [dispute.held, JSON.stringify(wishes), rewriting];
    return this.#needs.referee.memo("plan", facts, () => this.#planAs(TRIAL, dispute, wishes, rewriting));
  }

  /** Puts `placed` in the place of the disputed entries. */
  settle({ held, own, line }: Dispute, placed: PlacedEntry[]): void {
    const entries = placed
      .filter(({ events }) => events.length)
      .map(({ index, events }, at) => entryOf(events, line.length + at, timeOf(own[index].request), own[index].key));
    this.#needs.entries.changeWaiting(held.id, (now) => {
      // Another tab may have settled it first.
      if (!own.every((entry) => waitsIn(now, entry))) return now;
      const waiting = now.waiting.filter(({ key }) => !own.some((entry) => entry.key === key));
      return { ...now, refusal: undefined, waiting: [...waiting, ...entries] };
    });
  }

  drop(dispute: Dispute): void {
    const { held } = dispute;
    if (held.refusal && (dispute.isGone || !held.remote)) this.#needs.records.remove(held.id);
    else this.settle(dispute, []);
  }

  /** Makes a new game of all that the phone had, from the first deal. */
  keepApart(dispute: Dispute): void {
    const { held, own, line, shared } = dispute;
    const requests = [...line.slice(0, shared), ...own.map(({ request }) => request)];
    const waiting = requests.map((request, after) => entryOf(eventsOf(request), after, timeOf(request)));
    const start = { ...held.start, ...held.edit, started_at: undefined };
    batch(() => {
      this.#needs.entries.startGame(held.table, start, { waiting, weight: held.weight });
      this.drop(dispute);
    });
  }

  #planAs(game: string, dispute: Dispute, wishes: Record<string, Wish> = {}, rewriting?: number): Plan {
    const [{ referee }, { held, own, line, shared }] = [this.#needs, dispute];
    referee.follow(held, line.slice(0, shared), game);
    referee.untell(game);
    const requests = own.map(({ key, request }) => ({ ...JSON.parse(request), ...wishes[key] }));
    const theirs = line.slice(shared).map((request) => JSON.parse(request));
    return referee.ask((module) => module.planMerge({ game, theirs, own: requests, rewriting }));
  }

  #settleAgreed(): void {
    const { clock, records, referee } = this.#needs;
    const [judged, notice] = [new WeakSet<Held>(), new Timer(clock)];
    const isOvertaken = (held: Held) => !held.refusal && !isAllInLine(held);
    effect(() => {
      if (!referee.isReady) return;
      for (const held of records.games.value.filter((it) => isOvertaken(it) && !judged.has(it))) {
        judged.add(held);
        const dispute = this.in(held);
        const plan = dispute && answerOf(() => this.#planAs(SPARE, dispute)).data;
        if (!dispute || !plan?.is_agreed) continue;
        this.settle(dispute, plan.own);
        this.countedOnce.value = held.id;
        notice.set(NOTICE_MS, () => {
          this.countedOnce.value = undefined;
        });
      }
    });
  }
}
