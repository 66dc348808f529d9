// Keeps the screen on during a game, where the browser allows it.

let lock: Promise<WakeLockSentinel | undefined> | undefined;
/** What the browser answered, once it has. Null: no. */
let granted: WakeLockSentinel | null | undefined;

function request(): void {
  granted = undefined;
  const asked = navigator.wakeLock?.request("screen").catch(() => undefined);
  asked?.then((held) => {
    if (lock === asked) granted = held ?? null;
  });
  lock = asked;
}

export function keepAwake(isWanted: boolean): void {
  if (isWanted) {
    if (!lock) request();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** Asks again for a lock that was refused or taken back. WebKit grants the first one only just after a tap. */
export function renewWakeLock(): void {
  if (lock && (granted === null || granted?.released)) request();
}
