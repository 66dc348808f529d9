// Keeps the screen on during a game, where the browser allows it.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** What the browser answered, once it has. Null: no. @type {WakeLockSentinel | null | undefined} */
let granted;

function request() {
  granted = undefined;
  const asked = navigator.wakeLock?.request("screen").catch(() => undefined);
  asked?.then((held) => {
    if (lock === asked) granted = held ?? null;
  });
  lock = asked;
}

/** Called at every drawing. A browser drops the lock when the page is hidden, so it is asked for anew. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    if (!lock) request();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** Asks again for a lock that was refused or taken back. WebKit grants the first one only just after a tap. */
export function renewWakeLock() {
  if (lock && (granted === null || granted?.released)) request();
}
