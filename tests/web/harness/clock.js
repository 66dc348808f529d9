// The clock of the page's taps, which a test puts forward instead of sleeping through the guard against double taps.

/** Runs in the page. Taps from now on seem to come `ms` later than they do. */
export function skipAhead(ms) {
  if (window.skippedMs === undefined) {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const stamps = new WeakMap();
    window.skippedMs = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
      get() {
        // The guard reads each tap's time as it comes, and an earlier tap must keep its own.
        if (!stamps.has(this)) stamps.set(this, real.call(this) + window.skippedMs);
        return stamps.get(this);
      },
    });
  }
  window.skippedMs += ms;
}
