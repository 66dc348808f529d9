// Time, as something that is handed in.

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Acts after a while. Gives a way to call that off. */
  after(ms: number, act: () => void): () => void;
  /** Resolves once the user has seen what they just did, so that slower work does not hold it up. */
  idle(): Promise<void>;
}

/** A phone's clock may be anywhere, and the referee takes no time before 1970. */
export const utcTime = (clock: Clock): string => new Date(Math.max(clock.now(), 0)).toISOString();

/** On the phone's own clock, such as `2026-07-12T21:30+02:00`. */
export function localTime(clock: Clock): string {
  const now = clock.now();
  const ahead = -new Date(now).getTimezoneOffset() * 60_000;
  const [time, offset] = [now + ahead, Math.abs(ahead)].map((ms) => new Date(ms).toISOString());
  return `${time.slice(0, 16)}${ahead < 0 ? "-" : "+"}${offset.slice(11, 16)}`;
}

/** Changes when "tonight" or "this week" may have come to mean something else. */
export const localHour = (clock: Clock): string => localTime(clock).slice(0, 13);

export const pause = (clock: Clock, ms: number): Promise<void> => new Promise((resolve) => clock.after(ms, resolve));

/** One thing that is due later. Setting it again calls off what was due. */
export class Timer {
  #clock: Clock;
  #cancel?: () => void;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  set(ms: number, act: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(ms, act);
  }

  clear(): void {
    this.#cancel?.();
  }
}
