// The spreadsheet that is about to be brought in.

import { signal } from "@preact/signals";
import { randomId } from "../../base/values.ts";
import { canPlay, open } from "../../state/engine.ts";

/** One byte more than the referee takes is enough for its refusal. */
const MOST_BYTES = (1 << 20) + 1;

export const pickedSheet = signal<{ id: string; file: Blob; name?: string } | undefined>(undefined);

/** It is copied, so that what is saved is what was shown. */
export async function pickSheet(from: Blob | undefined): Promise<void> {
  const file = from && new Blob([await from.slice(0, MOST_BYTES).arrayBuffer()]);
  pickedSheet.value = file && { id: randomId(), file, name: from instanceof File ? from.name : undefined };
}

/** If not, a file's games need a new table. */
export const canAddGames = (): boolean =>
  Boolean(open.table.value) && canPlay() && !open.isGameOnly.value && open.link.value !== "locked";
