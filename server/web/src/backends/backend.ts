// Who keeps the tables: a server, or the phone alone. Screens ask the backend, and do not know which it is.

import type { operations } from "../../generated/api.d.ts";
import type { Kept } from "../../generated/referee.js";
import { Refusal } from "../api/refusal.ts";
import type {
  AddedGames,
  AllTime,
  Bin,
  GameList,
  HouseholdList,
  PlayerRecord,
  RecordedSettlement,
  Renamed,
  Settlement,
  SettlementList,
  TableName,
} from "../api/types.ts";
import type { KnownTable } from "../storage/formats.ts";
import { t } from "../words/words.ts";
import type { Latest } from "./fetched.ts";

/** Which copy counts, of a game that has parted between the table and a file. */
export type Keep = NonNullable<Kept>;

/** The games or settlements on a page. */
export const PAGE = 20;

/** `isPartial`: it is of the phone's games only, since the phone has never had the table's summaries. */
export type Figures<T> = Latest<T> & { isPartial?: boolean };

type Query<Route extends keyof operations> = Partial<NonNullable<operations[Route]["parameters"]["query"]>>;

/** A query of the routes for a table's standings. */
export type Asked = Omit<Query<"get_all_time_csv"> & Query<"get_settlement"> & Query<"get_player_record">, "guests">;

/** What the table says of a spreadsheet. */
export type SheetTerms = Omit<Query<"add_games">, "keep" | "dry_run">;

/** What each of those routes gives. */
export interface Seasons {
  standings: AllTime;
  settlement: Settlement;
  "players/record": PlayerRecord;
}

/** They are about the open table, unless they make one or are given one. */
export interface Backend {
  make(from: TableName | Blob, operatorKey: string): Promise<KnownTable>;
  name(name: string): Promise<unknown>;
  /** `join` consents to making two players one. */
  rename(from: string, to: string, join: boolean): Promise<Renamed>;
  takeBackJoin(id: string): Promise<unknown>;
  deleteGame(game: string, forever?: boolean): Promise<unknown>;
  restoreGame(game: string): Promise<unknown>;
  bin(): Figures<Bin>;
  /** It leaves `holdings.tables`, and the caller opens another. */
  deleteTable(forever?: boolean): Promise<unknown>;
  restoreTable(table: KnownTable): Promise<unknown>;
  /** For one in the bin. If someone has brought it back meanwhile, it is listed again instead. */
  deleteTableForGood(table: KnownTable): Promise<unknown>;
  /** The whole table, with what waits. It fails if nobody has all of that just now. */
  export(): Promise<Blob>;
  /** By the day played, the latest first. */
  games(pages: number): Figures<GameList>;
  addGames(file: Blob, keep?: Keep): Promise<AddedGames>;
  /** What `addSheet` would come to. */
  trySheet(file: Blob, terms: SheetTerms): Promise<AddedGames>;
  addSheet(file: Blob, terms: SheetTerms): Promise<AddedGames>;
  season<Route extends keyof Seasons>(route: Route, asked: Asked): Figures<Seasons[Route]>;
  /** The standings. */
  csv(asked: Asked): Promise<Blob>;
  /** `tag` is that of the settlement that the table saw. Asked again after a lost reply, it is recorded once. */
  recordSettlement(asked: Asked, tag: string): Promise<RecordedSettlement>;
  settlements(pages: number, unpaid?: boolean): Figures<SettlementList>;
  tick(settlement: string, payment: number, paid: boolean): Promise<unknown>;
  reopen(settlement: string): Promise<unknown>;
  households(): Figures<HouseholdList>;
  setHouseholds(households: string[][]): Promise<unknown>;
  setGuest(player: string, guest: boolean): Promise<unknown>;
  /** Everyone who has sat at it but the guests, the latest first. */
  players(): string[];
}

/** One screen may ask both for everyone at the table, with no query, and for a period. */
export const slotOf = (route: string, asked: Asked): string => (Object.keys(asked).length ? route : `whole ${route}`);

/** The referee's words on JSON suit a programmer, and not someone who picked the wrong file. */
export function notAnExport(error: unknown): never {
  const { code, field }: Partial<Refusal["problem"]> = error instanceof Refusal ? error.problem : {};
  if (code !== "bad_request" || (field && field !== "format")) throw error;
  throw new Refusal({ code, detail: t("not-an-export") });
}
