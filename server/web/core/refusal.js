// A no from the referee or the service, as an error.

/** @typedef {Pick<Problem, "status" | "code" | "detail" | "field" | "can_overrule" | "suggestions" | "readings">} Trouble Status 0: no answer. */

export class Refusal extends Error {
  /** @param {Trouble} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Whether the service said no to this very request, so that trying it again would not help. @param {Trouble} problem */
export const isFinal = ({ status, code }) =>
  code === "referee_failed" || (status < 500 && ![0, 401, 408, 429].includes(status));
