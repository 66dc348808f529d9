// What a phone stores. Every later release must open these shapes.

import type { Trouble } from "../api/refusal.ts";
import type { Access, GameChange, GameEvent, NewGame } from "../api/types.ts";

/** A game as the phone holds it: the log that is confirmed, and the entries that wait. */
export interface Held {
  /** The phone's own, which never changes. */
  id: string;
  table: string;
  /** The server's id, once it has the game. */
  remote?: string;
  /** The idempotency key to start it with. */
  startKey?: string;
  number: number;
  created_at: string;
  start: NewGame;
  /** Until it is sent: the game that it follows, by either id. In `start`, an earlier release would refuse it. */
  again_from?: string;
  /** The games whose keys are known to open it. */
  within?: string[];
  /** It is in the bin. With a server, it is kept only for what the server lacks of it. */
  deleted_at?: string;
  /** In the bin of a phone alone: the last number that the table had given. */
  deleted_after?: number;
  /** A change to its date, note or `counts` that the server has yet to get. */
  edit?: GameChange;
  /** As the server last gave them. */
  names?: string[];
  /** Each request as JSON, which is quicker to store and compare than objects. */
  log: string[];
  /** The entries in `log`. */
  seq: number;
  /** When the phone learned that others had taken the game to `seq`. */
  heard?: { seq: number; at: number };
  waiting: Waiting[];
  /** Why the server takes none of what waits. */
  refusal?: Trouble;
  /** On a phone alone, for the table's limit. */
  weight?: number;
  /** Set by the storage. */
  version?: number;
  /** The keys of the latest entries made, so that none is added twice. */
  latest?: string[];
  /** The keys of entries taken over from format 1. */
  taken?: string[];
}

export interface Waiting {
  key: string;
  request: string;
  /** How many requests it builds on. */
  after: number;
}

/** An entry on its way into a game's record. */
export interface Addition {
  game: string;
  entry: Waiting;
  weight: number;
  /** Tells the tab that made it from others. Earlier releases left it out. */
  tab?: string;
}

export interface KnownTable {
  id: string;
  name: string | null;
  key: string;
  access: Access;
  /** The key opens only this game and its sequels. */
  game?: string;
  /** The table is in the bin until then. */
  goes_at?: string;
  /** It was sent to replace `key`, with no answer yet. */
  secret?: string;
  /** The keys that lead to this one: those that this phone has replaced, and those of single games. */
  was?: string[];
  guests?: string[];
}

/** A table on a phone alone. */
export interface OwnTable extends KnownTable {
  opened: number;
  /** How many games it has numbered. */
  started: number;
  /** Its settlements, households and joins, as the module's JSON. */
  papers?: string;
  /** Set by the storage. */
  version?: number;
}

export type StoredRecord = Held | OwnTable;

/** All that the figures of a server's table need, as the server last gave it. */
export interface Summarized {
  /** The table's. */
  id: string;
  /** When it was fetched. */
  at: number;
  /** Only the module reads `data`. */
  parts: { tag: string; data: string }[];
}

/** Which of a table's games is the phone's. */
export interface Own {
  /** The server's id, or else the phone's. */
  game: string;
  /** Only a game with a higher number can be its Same again. Null until that is known. */
  after: number | null;
  /** Several games were on, and nobody has said which. */
  guessed?: boolean;
}

/** An entry as format 1 kept it. */
export interface OldEntry {
  key: string;
  table: string;
  game: string;
  event: GameEvent;
  opens: boolean;
  seq?: number;
  /** The request as first tried. */
  sent?: GameEvent[];
  refusal?: object;
  /** Its game was deleted. */
  gone?: boolean;
}
