// Who keeps the tables: a server, or the phone alone. Screens ask the backend, and do not know which it is.

import type { operations } from "../../generated/api.d.ts";
import type { Bring } from "../../generated/referee.js";
import { type Answer, Refusal } from "../api/refusal.ts";
import type { AddedGames, AllTime, GameList, PlayerRecord, Settlement, TableName } from "../api/types.ts";
import type { KnownTable } from "../storage/formats.ts";
import { t } from "../words/words.ts";

/** Which copy counts, of a game that has parted between the table and a file. */
export type Keep = Bring["keep"];

/** The games on a page of the history. */
export const PAGE = 20;

/** `isPartial`: it is of the phone's games only. */
export type Figures<T> = Answer<T> & { isPartial?: boolean };

type Query<Route extends keyof operations> = Partial<NonNullable<operations[Route]["parameters"]["query"]>>;

/** A query of the routes for a table's standings. */
export type Asked = Omit<Query<"get_all_time_csv"> & Query<"get_settlement"> & Query<"get_player_record">, "guests">;

/** What each of those routes gives. */
export interface Seasons {
  standings: AllTime;
  settlement: Settlement;
  "players/record": PlayerRecord;
}

/** All but `make` are about the open table. */
export interface Backend {
  make(from: TableName | Blob, operatorKey: string): Promise<KnownTable>;
  name(name: string): Promise<unknown>;
  /** `join` consents to making two players one. */
  rename(from: string, to: string, join: boolean): Promise<unknown>;
  deleteGame(game: string): Promise<unknown>;
  deleteTable(): Promise<unknown>;
  export(): Promise<Blob>;
  games(pages: number): Figures<GameList>;
  addGames(file: Blob, keep?: Keep): Promise<AddedGames>;
  season<Route extends keyof Seasons>(route: Route, asked: Asked): Figures<Seasons[Route]>;
  /** The standings. */
  csv(asked: Asked): Promise<Blob>;
  setGuest(player: string, guest: boolean): Promise<unknown>;
  /** Everyone who has sat at it but the guests, the latest first. */
  players(): string[];
}

/** The referee's words on JSON suit a programmer, and not someone who picked the wrong file. */
export function notAnExport(error: unknown): never {
  const { code, field }: Partial<Refusal["problem"]> = error instanceof Refusal ? error.problem : {};
  if (code !== "bad_request" || (field && field !== "format")) throw error;
  throw new Refusal({ code, detail: t("not-an-export") });
}
