// What this phone's owner has chosen or typed before. These shapes are stored.

import type { Kind } from "../api/types.ts";
import { local } from "../device/host.ts";
import { Remembered } from "../storage/items.ts";

/** Under a kind of game: whether to follow every card. */
interface Choices extends Partial<Record<Kind, boolean>> {
  language?: string;
  aloud?: boolean;
  /** On, unless it is false. */
  buzzes?: boolean;
  sayButton?: boolean;
  listens?: boolean;
}

export const choices = new Remembered<Choices>(local, "choices", {});

/** Remembers these choices, and keeps the others. */
export function choose(changes: Choices): void {
  choices.value = { ...choices.value, ...changes };
}

/** Players to offer for a new game, the latest first. */
export const knownNames = new Remembered<string[]>(local, "names", []);
