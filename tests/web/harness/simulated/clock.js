// A tab's clock, on which pauses pass a hundred times as fast. It stands still while the real server is being waited
// for, so a healthy request never times out, however busy the machine.

const TICK_MS = 2;
const STRIDE_MS = 200;

export class FastClock {
  #elapsed = 0;
  #timers = new Set();
  #holds = 0;
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #isStopped = false;

  constructor(daysOn) {
    this.now = () => Date.now() + daysOn * 86_400_000;
  }

  idle = () => this.unlessStopped(new Promise((resolve) => setImmediate(resolve)));

  after(ms, act) {
    const timer = { due: this.#elapsed + ms, act };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  async standStillFor(work) {
    this.#holds++;
    try {
      return await work;
    } finally {
      this.#holds--;
    }
  }

  /** Settles as `work` does, or never if the clock has been stopped by then. */
  unlessStopped = (work) => work.finally(() => this.#isStopped && new Promise(() => {}));

  stop() {
    this.#isStopped = true;
    clearInterval(this.#ticker);
  }

  #tick() {
    if (this.#holds) return;
    this.#elapsed += STRIDE_MS;
    const ripe = [...this.#timers].filter(({ due }) => due <= this.#elapsed).sort((a, b) => a.due - b.due);
    for (const timer of ripe) if (this.#timers.delete(timer)) timer.act();
  }
}
