// What the page asks in its one dialog.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

export interface Manner {
  /** The question lapses when this deal is over. */
  deal?: number;
  /** Away from the seats and the keyboard. */
  isHigh?: boolean;
  /** Only a person closes it, whatever happens at the table. */
  stays?: boolean;
}

export interface Question extends Manner {
  title: string;
  Body: FunctionComponent;
}

export const question = signal<Question | undefined>(undefined);

export function ask(title: string, Body: FunctionComponent, manner?: Manner): Question {
  const asked = { title, Body, ...manner };
  question.value = asked;
  return asked;
}

export function dismiss(): void {
  question.value = undefined;
}
