// Where the user is. app/history.ts keeps the browser's address and its Back in step with this.

import { batch, signal } from "@preact/signals";
import type { Kind } from "../api/types.ts";
import { dismiss, question } from "./dialog.ts";

export const MENDS = ["strike", "insert", "restate"] as const;
export type Mending = (typeof MENDS)[number];

export interface Place {
  /** One of app/routes.ts, or a game's own. */
  screen: string;
  /** Tells this stay on the screen from any other. */
  visit: number;
  /** Set while another game than the phone's own is open. */
  game?: string;
  deal?: number;
  /** Which deal that number meant when it was opened from the sheet. */
  stamp?: string;
  /** The form that is open for it: a mend's, or that for its result. */
  mend?: Mending | "amend";
  /** The waiting entry that is being rewritten. */
  entry?: number;
  /** The game's seq when the form for `deal` was overtaken. */
  lapsed?: number;
  /** The game that New game has asked the rules of. */
  kind?: Kind;
  /** Whose page it is. */
  player?: string;
  /** The table that was just deleted. */
  binned?: string;
}

export const place = signal<Place>({ screen: "table", visit: Math.random() });

/** Counts the moves that Back should take back. */
export const steps = signal(0);

/** Shows a screen instead of the present one, so that Back does not return to that. */
export function redirect(screen: string, details?: Partial<Place>): void {
  batch(() => {
    place.value = { screen, game: place.peek().game, visit: Math.random(), ...details };
    if (!question.peek()?.stays) dismiss();
  });
}

export function go(screen: string, details?: Partial<Place>): void {
  batch(() => {
    steps.value = steps.peek() + 1;
    redirect(screen, details);
  });
}

/** Leaves a form that is done. */
export const leave = (): void => redirect("table");

/** Shows the table of the phone's own game, instead of the present screen. */
export const leaveGame = (): void => redirect("table", { game: undefined });
