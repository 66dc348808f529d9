// What the table has chosen for the entries in a dispute, until that is saved.

import { ANY_VISIT, type Draft, draft } from "../../state/drafts.ts";
import type { Waiting } from "../../storage/formats.ts";
import { waitsIn } from "../../storage/held.ts";
import type { Dispute, Wish } from "../../sync/disputes.ts";

/** By the entries' keys. `about` is the entry as it then was, which earlier releases left out. This shape is stored. */
type Wishes = Record<string, Wish & { about?: Waiting }>;

/** An entry keeps its key when a rename or another tab changes it, but what was wished for it then lapses. */
export function wishesIn({ held, own }: Dispute): Draft<Wishes> {
  const [kept, change, clear] = draft<Wishes>("compare", `${held.id} ${own[0]?.key}`, {}, ANY_VISIT);
  const standing = Object.entries(kept).filter(([, { about }]) => !about || waitsIn(held, about));
  return [Object.fromEntries(standing), change, clear];
}
