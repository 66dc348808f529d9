// Who keeps the tables: a server, or the phone alone. Screens ask the keeper, and do not know which it is.

import { ALONE } from "../core/state.js";
import { onPhone } from "./on-phone.js";
import { onServer } from "./on-server.js";

/** @typedef {import("../core/state.js").KnownTable} KnownTable */
/** @template T @typedef {{data?: T, problem?: import("../core/refusal.js").Trouble, partial?: boolean}} Answer `partial`: of the phone's games only. */
/** A query of the routes for a table's standings. @typedef {{[name in "period" | "since" | "until" | "games" | "order" | "separator" | "chip_value" | "leftover" | "player"]?: string}} Asked */
/** What each of those routes gives. @typedef {{standings: AllTime, settlement: Settlement, "players/record": PlayerRecord}} Seasons */
/**
 * All but `make` are about the open table.
 * @typedef {object} Keeper
 * @property {(from: TableName | Blob, operatorKey: string) => Promise<KnownTable>} make
 * @property {(name: string) => Promise<unknown>} name
 * @property {(from: string, to: string, join: boolean) => Promise<unknown>} rename `join` consents to making two players one.
 * @property {(game: string) => Promise<unknown>} deleteGame
 * @property {() => Promise<unknown>} deleteTable
 * @property {() => Promise<Blob>} export
 * @property {(pages: number) => Answer<GameList>} games
 * @property {(file: Blob, keep?: "table" | "file") => Promise<AddedGames>} addGames `keep` chooses between copies that have parted.
 * @property {<R extends keyof Seasons>(route: R, asked: Asked) => Answer<Seasons[R]>} season
 * @property {(asked: Asked) => Promise<Blob>} csv The standings.
 * @property {(player: string, guest: boolean) => Promise<unknown>} setGuest
 * @property {(players: string[]) => string[]} withoutGuests
 * @property {() => string[]} players Everyone who has sat at it but the guests, the latest first.
 */

/** @type {Keeper} */
export const keeper = ALONE ? onPhone : onServer;
