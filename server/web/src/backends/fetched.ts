// What screens need from the service. Each slot holds the latest answer to one kind of question.

import { type ReadonlySignal, signal } from "@preact/signals-core";
import { type Answer, Refusal, troubleOf } from "../api/refusal.ts";
import { language } from "../words/words.ts";

/** `isOld`: a later version is on its way. */
export type Latest<T> = Answer<T> & { isOld?: boolean };

interface Slot<T> {
  subject: string;
  stamp: string;
  answer: ReadonlySignal<Latest<T>>;
}

export class Fetched {
  #epoch: ReadonlySignal<number>;
  #slots = new Map<string, Slot<unknown>>();

  /** All that was fetched may be old once `epoch` has changed. */
  constructor(epoch: ReadonlySignal<number>) {
    this.#epoch = epoch;
  }

  /** It is loaded when `subject` or `version` is new. An older version of the same subject stays in view meanwhile. */
  get<T>(slot: string, subject: string, version: unknown, load: () => Promise<T>): Latest<T> {
    const old = [this.#slots.get(slot) as Slot<T> | undefined].find((it) => it?.subject === subject);
    const stamp = `${version} ${this.#epoch.value} ${language.value}`;
    if (old?.stamp === stamp) return old.answer.value;
    const { data } = old?.answer.peek() ?? {};
    const answer = signal<Latest<T>>(data ? { data, isOld: true } : { data });
    this.#slots.set(slot, { subject, stamp, answer });
    load().then(
      (data) => {
        answer.value = { data };
      },
      (error) => {
        // After a refusal the old answer is not just old, but wrong.
        answer.value = { data: error instanceof Refusal ? undefined : data, problem: troubleOf(error) };
      },
    );
    return answer.value;
  }
}
