// The phone's answer to a touch that was recorded.

const BUZZ_MS = 12;

export const canBuzz = (): boolean => "vibrate" in navigator;

export function buzz(): void {
  if (canBuzz()) navigator.vibrate(BUZZ_MS);
}
