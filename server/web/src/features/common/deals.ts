// Where a game stands among its deals.

import type { Game } from "../../api/types.ts";

/** The number of the deal that is open, or else of the next. */
export const dealOf = (game: Game): number => game.deals_done + 1;

export const isOpen = (game: Pick<Game, "phase">): boolean => game.phase === "playing" || game.phase === "settling";

/** The scope of a draft that lasts until the deal or the seats change. */
export const dealScope = (game: Game): string => `${game.id} ${dealOf(game)} ${JSON.stringify(game.players)}`;
