// A no from the referee or the service.

import { t } from "../words/words.ts";
import type { Problem } from "./types.ts";

export type Trouble = Pick<
  Problem,
  "code" | "detail" | "field" | "can_overrule" | "suggestions" | "readings" | "word" | "binned_table"
> & {
  /** 0: no answer. Left out: the phone's own referee. */
  status?: number;
};

/** With neither, the answer has not come. */
export interface Answer<T> {
  data?: T;
  problem?: Trouble;
}

export class Refusal extends Error {
  readonly problem: Trouble;

  constructor(problem: Trouble) {
    super(problem.detail);
    this.problem = problem;
  }
}

export const unreachable = (): Trouble => ({ status: 0, code: "unreachable", detail: t("unreachable") });

export const troubleOf = (error: unknown): Trouble => (error instanceof Refusal ? error.problem : unreachable());

/** Whether the service said no to this very request, so that trying it again would not help. */
export const isFinal = ({ status, code }: Trouble): boolean =>
  status === undefined || code === "referee_failed" || (status < 500 && ![0, 401, 408, 429].includes(status));

export function answerOf<T>(work: () => T): Answer<T> {
  try {
    return { data: work() };
  } catch (error) {
    return { problem: troubleOf(error) };
  }
}
