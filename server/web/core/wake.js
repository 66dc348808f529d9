// Keeps the screen on during a game, where the browser allows it.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Called at every drawing. A browser drops the lock when the page is hidden, so it is asked for anew. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
