// Which names are the same. Only the referee knows, so until it has come the page goes by the exact text.

import { answerOf } from "../api/refusal.ts";
import type { Referee } from "./referee.ts";

export class Names {
  #referee: Referee;
  #keys = new Map<string, string>();

  constructor(referee: Referee) {
    this.#referee = referee;
  }

  #keyOf(name: string): string {
    if (this.#referee.isReady && !this.#keys.has(name)) {
      this.#keys.set(name, answerOf(() => this.#referee.ask((module) => module.nameKeys([name])[0])).data ?? name);
    }
    return this.#keys.get(name) ?? name;
  }

  /** The names in what was typed, which may be a list such as "Anna, Bo och Cia". */
  listed(typed: string): string[] {
    if (!this.#referee.isReady) return [typed];
    return answerOf(() => this.#referee.ask((module) => module.listedNames(typed))).data ?? [typed];
  }

  same(one: string, other: string): boolean {
    return this.#keyOf(one) === this.#keyOf(other);
  }

  /** The one among `names` that is the same as `name`. */
  among(names: string[], name: string): string | undefined {
    return names.find((other) => this.same(name, other));
  }

  /** The names without repeats, each as it first appears. */
  distinct(names: string[]): string[] {
    return names.filter((name, index) => name && names.findIndex((other) => this.same(name, other)) === index);
  }
}
