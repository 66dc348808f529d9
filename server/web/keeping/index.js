// Who keeps the tables: a server, or the phone alone. Screens ask the keeper, and do not know which it is.

import { ALONE } from "../core/state.js";
import { onPhone } from "./on-phone.js";
import { onServer } from "./on-server.js";

/** @typedef {import("../core/state.js").KnownTable} KnownTable */
/** @template T @typedef {{data?: T, problem?: import("../core/refusal.js").Trouble, partial?: boolean}} Answer `partial`: of the phone's games only. */
/**
 * All but `make` are about the open table.
 * @typedef {object} Keeper
 * @property {(from: TableName | Blob, operatorKey: string) => Promise<KnownTable>} make
 * @property {(name: string) => Promise<unknown>} name
 * @property {(from: string, to: string) => Promise<unknown>} rename
 * @property {(game: string) => Promise<unknown>} deleteGame
 * @property {() => Promise<unknown>} deleteTable
 * @property {() => Promise<Blob>} export
 * @property {(pages: number) => Answer<GameList>} games
 * @property {() => Answer<AllTime>} allTime
 * @property {() => string[]} players Everyone who has sat at it, the latest first.
 */

/** @type {Keeper} */
export const keeper = ALONE ? onPhone : onServer;
