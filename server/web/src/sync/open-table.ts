// The table that is open, and what its server last said of it.

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Trouble } from "../api/refusal.ts";
import type { Game, GameSummary } from "../api/types.ts";
import type { KnownTable } from "../storage/formats.ts";
import type { Holdings } from "./holdings.ts";

export interface Lists {
  /** The games that are being played, newest first. */
  running: GameSummary[];
  /** Those that have just ended, and whose players have not gone on. */
  finished: GameSummary[];
  /** Several are on, or the latest was played side by side with another. */
  several: boolean;
  /** The game that the people of the phone's own have gone on to. */
  sequel?: { of: string; after: number; game: string };
  /** The server's id of the game for a phone that has none of its own. Set only while the lists can be trusted. */
  suggested?: string;
  newest?: GameSummary;
}

export const NO_LISTS: Lists = { running: [], finished: [], several: false };

export class OpenTable {
  /** Empty: no table. */
  readonly key = signal("");
  /** A server's table, as it was remembered or as the server has told of it. */
  readonly served = signal<KnownTable | undefined>(undefined);
  readonly table: ReadonlySignal<KnownTable | undefined>;
  readonly canPlay = computed(() => this.table.value?.access !== "watch");
  /** The key opens only one game and its sequels. */
  readonly isGameOnly = computed(() => Boolean(this.table.value?.game));
  /** The table to bring back, when the key is refused because it is in the bin. `detail` says until when. */
  readonly binned = signal<(KnownTable & { detail: string }) | undefined>(undefined);
  readonly link = signal<"opening" | "live" | "lost" | "locked">("opening");
  /** Why what waits is not moving. */
  readonly stalled = signal<Trouble | undefined>(undefined);

  /** Counts connections, after which all that was fetched may be old. */
  readonly epoch = signal(0);
  /** Counts what the stream has reported. */
  readonly changes = signal(0);
  /** Counts those of them that can change the table's standings. */
  readonly results = signal(0);
  /** Counts the changes that the games which the phone holds do not tell of. */
  readonly revisions = signal(0);

  readonly lists = signal(NO_LISTS);
  /** The server has said that the table has no game. */
  readonly isEmpty = signal(false);
  /** The phone's game as the server shows it, until the phone can work it out. */
  readonly glimpse = signal<Game | undefined>(undefined);

  /** The seqs that the stream has reported, by the server's id of each game. */
  readonly announced = new Map<string, number>();
  /** The games that have been compared with the server's on this connection. */
  readonly checked = new Set<string>();

  constructor(holdings: Holdings) {
    this.table = holdings.isAlone
      ? computed(() => holdings.tables.find(({ key }) => key === this.key.value))
      : this.served;
  }

  get id(): string | undefined {
    return this.table.value?.id;
  }

  /** The table's path on the service. */
  path(rest = ""): string {
    return `/tables/${this.id}${rest}`;
  }

  changeLists(changes: Partial<Lists>): void {
    this.lists.value = { ...this.lists.value, ...changes };
  }
}
