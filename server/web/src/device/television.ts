// Which table this browser shows as a television, so that `/tv` leads back to it after a power-off.

import { ALONE, local } from "./host.ts";

/** The server sends `/tv` here. */
export const isAtTv = (): boolean => !ALONE && location.hash === "#tv";

/** The watch key that it was let in with. */
export const pairedKey = (): string | undefined => local.text("television");

export const setPairedKey = (key: string | undefined): void => local.setText("television", key);

/** Leaves the table, and shows a new code. */
export function pairAnew(): void {
  setPairedKey(undefined);
  history.replaceState(null, "", "#tv");
  location.reload();
}
