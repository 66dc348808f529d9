// A no from the referee or the service, as an error.

/** @typedef {Pick<Problem, "code" | "detail" | "field" | "can_overrule" | "suggestions" | "readings"> & {status?: number}} Trouble Status 0: no answer. None: the phone's own referee. */

export class Refusal extends Error {
  /** @param {Trouble} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Whether the service said no to this very request, so that trying it again would not help. @param {Trouble} problem */
export const isFinal = ({ status, code }) =>
  status === undefined || code === "referee_failed" || (status < 500 && ![0, 401, 408, 429].includes(status));
