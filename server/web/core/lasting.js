// Whether the browser has promised to keep a phone's own tables.

import { ALONE, state, update } from "./state.js";

const INSTALLED = matchMedia("(display-mode: standalone)");

/** Undefined until the browser has answered, and where it cannot be asked. @type {boolean | undefined} */
let isGranted;

export const isOnIosHomeScreen = () => "standalone" in navigator && navigator.standalone === true;
export const isInstalled = () => INSTALLED.matches || isOnIosHomeScreen();
export const mayBeCleared = () => ALONE && !(isGranted ?? isInstalled());

/** A browser may change its mind, above all once the page is installed. Firefox asks the user, so not without cause. */
export async function askToLast(hasCause = true) {
  if (!ALONE || isGranted || !navigator.storage?.persist) return;
  isGranted = await (hasCause ? navigator.storage.persist() : navigator.storage.persisted()).catch(() => false);
  update();
}

export function watchLasting() {
  askToLast(isInstalled() || state.tables.length > 0);
  addEventListener("appinstalled", () => askToLast());
  INSTALLED.addEventListener("change", () => askToLast());
}
