// Whether the browser has promised to keep a phone's own tables.

import { signal } from "@preact/signals";
import { ALONE } from "./host.ts";

const STANDALONE = matchMedia("(display-mode: standalone)");

/** Undefined until the browser has answered, and where it cannot be asked. */
const isGranted = signal<boolean | undefined>(undefined);
const isStandalone = signal(STANDALONE.matches);

export const isOnIosHomeScreen = (): boolean => "standalone" in navigator && navigator.standalone === true;
export const isInstalled = (): boolean => isStandalone.value || isOnIosHomeScreen();
export const mayBeCleared = (): boolean => ALONE && !(isGranted.value ?? isInstalled());

/** A browser may change its mind, above all once the page is installed. Firefox asks the user, so not without cause. */
export async function askToLast(hasCause = true): Promise<void> {
  if (!ALONE || isGranted.value || !navigator.storage?.persist) return;
  isGranted.value = await (hasCause ? navigator.storage.persist() : navigator.storage.persisted()).catch(() => false);
}

export function watchLasting(hasTables: boolean): void {
  askToLast(isInstalled() || hasTables);
  addEventListener("appinstalled", () => askToLast());
  STANDALONE.addEventListener("change", () => {
    isStandalone.value = STANDALONE.matches;
    askToLast();
  });
}
