// Which table this browser shows as a television, so that `/tv` leads back to it after a power-off.

import { ALONE, state } from "./state.js";

const ITEM = "kortbord.television";

/** The server sends `/tv` here. */
export const isAtTv = () => !ALONE && location.hash === "#tv";

/** The watch key that it was let in with. */
export function pairedKey() {
  try {
    return localStorage.getItem(ITEM);
  } catch {
    return null;
  }
}

export const isTelevision = () => state.key === pairedKey();

/** @param {string} key Empty: none. */
export function setPairedKey(key) {
  try {
    if (key) localStorage.setItem(ITEM, key);
    else localStorage.removeItem(ITEM);
  } catch {
    // The address has the key, so a reload still works.
  }
}

/** Leaves the table, and shows a new code. */
export function pairAnew() {
  setPairedKey("");
  history.replaceState(null, "", "#tv");
  location.reload();
}
