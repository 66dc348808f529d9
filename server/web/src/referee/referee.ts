// Asks the module, and keeps it in step with the games that the phone holds.

import { signal } from "@preact/signals-core";
import type * as bindings from "../../generated/referee.js";
import { type Answer, answerOf, Refusal, type Trouble } from "../api/refusal.ts";
import type { Call, Problem } from "../api/types.ts";
import { type Clock, Timer } from "../base/clock.ts";
import type { Held, Summarized } from "../storage/formats.ts";
import { lineOf } from "../storage/held.ts";
import { language, t } from "../words/words.ts";

export type Module = typeof bindings;

/** What the module has been told of a game. It is the same object until the module is told something new. */
interface Told {
  head: string;
  requests: string[];
  /** The deals done after each request. */
  done: number[];
  /** Of the last request. */
  calls: Call[];
  problem?: Problem;
}

/** The id of a game that is being tried out while the table settles a dispute. */
export const TRIAL = "0".repeat(20);
/** The id of a game that the module is told of for one question. */
export const SPARE = "1".repeat(20);
/** The id of a game that is started only to be looked at. */
export const SKETCH = "2".repeat(20);

/** A game that fails the module every time would otherwise be asked for, and fail, without pause. */
const RESTART_MS = 1000;

export class Referee {
  #module = signal<Module | undefined>(undefined);
  /** Whoever has asked something asks again when this changes. */
  #restarts = signal(0);
  #restart: Timer;
  #told = new Map<string, Told>();
  /** The record that each game was last told from. */
  #followed = new Map<string, Held | undefined>();
  #summarized?: { summarized: Summarized; isRead: boolean };
  #answers = new Map<string, { stamp: unknown[]; answer: Answer<unknown> }>();

  /** Why this browser cannot run the module. */
  readonly unfit = signal<Trouble | undefined>(undefined);

  constructor(clock: Clock) {
    this.#restart = new Timer(clock);
  }

  /** The first screen does without the module, which comes after it. */
  get isReady(): boolean {
    return Boolean(this.#module.value);
  }

  /** Takes bindings that have been instantiated. */
  attach(module: Module): void {
    this.#module.value = module;
  }

  /** Gives the module's answer, or throws a refusal. */
  ask<R>(question: (module: Module) => R): R {
    const module = this.#module.value;
    try {
      module?.speak(language.value);
      if (module) return question(module);
    } catch (error) {
      const { problem } = error as Partial<bindings.Thrown>;
      if (problem) throw new Refusal(problem);
      // A panic leaves the module's memory in any state. The games are safe outside it.
      this.#told.clear();
      this.#summarized = undefined;
      module?.restart();
      const restarts = this.#restarts.value;
      this.#restart.set(RESTART_MS, () => {
        this.#restarts.value = restarts + 1;
      });
    }
    throw new Refusal({ code: "referee_failed", detail: t("referee-failed") });
  }

  /** Keeps the latest answer in each slot, for as long as `facts` stay the same. */
  memo<T>(slot: string, facts: unknown[], work: () => T): Answer<T> {
    const [old, stamp] = [this.#answers.get(slot), [language.value, ...facts]];
    const isSame = old?.stamp.length === stamp.length && old.stamp.every((fact, index) => fact === stamp[index]);
    if (isSame) return old.answer as Answer<T>;
    const answer = answerOf(work);
    if (answer.problem?.code !== "referee_failed") this.#answers.set(slot, { stamp, answer });
    return answer;
  }

  /** A question about a game, as the phone shows it. */
  about<T>(held: Held, slot: string, facts: unknown[], question: (module: Module, id: string) => T): Answer<T> {
    const { data: told, problem } = answerOf(() => this.follow(held));
    return told ? this.memo(slot, [told, ...facts], () => this.ask((it) => question(it, held.id))) : { problem };
  }

  /**
   * Has the module hear `requests` as the game `id`, up to the first that it refuses. Only what is new is told.
   * With no requests, it hears those that the phone shows.
   */
  follow(held: Held, requests?: string[], id = held.id): Told {
    let known = this.#told.get(id);
    if (known && !requests && this.#followed.get(id) === held) return known;
    const line = requests ?? lineOf(held);
    const { table, number, created_at, deleted_at, deleted_after } = held;
    const start = { ...held.start, ...held.edit };
    const opening = { table, game: id, number, created_at, start, kept: true, deleted_at, deleted_after };
    const head = JSON.stringify(opening);
    if (known?.head !== head || known.requests.some((request, index) => request !== line[index])) {
      this.ask((module) => module.start(opening));
      known = { head, requests: [], done: [], calls: [] };
    }
    const { length } = known.requests;
    if (line.length > length) {
      const unheard = line.slice(length).map((request) => JSON.parse(request));
      const { heard, calls, problem } = this.ask((module) => module.hear({ game: id, requests: unheard }));
      const done = known.done.concat(heard);
      known = { head, requests: line.slice(0, done.length), done, calls, problem: problem ?? undefined };
    }
    this.#told.set(id, known);
    this.#followed.set(id, requests ? undefined : held);
    return known;
  }

  /** Has the module hold a table's summaries. Gives false if it cannot read them, as those of another release. */
  summarize(summarized: Summarized): boolean {
    if (this.isReady && this.#summarized?.summarized !== summarized) {
      const parts = summarized.parts.map(({ data }) => data);
      const { problem } = answerOf(() => this.ask((module) => module.holdSummaries(summarized.id, parts)));
      this.#summarized = { summarized, isRead: !problem };
    }
    return Boolean(this.#summarized?.isRead);
  }

  /** For a question that changes the game `id` in the module. */
  untell(id: string): void {
    this.#told.delete(id);
  }
}
