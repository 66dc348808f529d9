// The screens by name. A game's own are in its folder.

import type { FunctionComponent } from "preact";
import { ALONE } from "../device/host.ts";
import { DealEnd, Table } from "../features/play/table.tsx";
import { NewGame } from "../features/start/new-game.tsx";
import type { GameProps, HeldProps } from "../state/kinds.ts";
import { rest } from "./load-rest.ts";

export type Tab = "table" | "sheet" | "season" | "menu";

export type Route = {
  tab: Tab;
  /** An address that is opened anew leads to it. Any other leads to the table. */
  isLinkable?: boolean;
  /** A watcher is shown the table instead. */
  isForPlayers?: boolean;
  /** So is a phone whose key opens only one game. */
  isForWholeTable?: boolean;
  /** It stays when the phone goes on to another game. */
  outlastsGame?: boolean;
  /** It has the whole screen, with no tabs. */
  isForm?: boolean;
} & (
  | { needs: "phone" | "table"; screen: () => FunctionComponent }
  // Only these are shown before the referee has come, so only these cannot be in `rest`.
  | { needs: "game"; screen: () => FunctionComponent<GameProps> }
  | { needs: "held"; screen: () => FunctionComponent<HeldProps> }
);

const GENERAL = { tab: "menu", isLinkable: true, outlastsGame: true } as const;
const WHOLE = { ...GENERAL, needs: "table", isForWholeTable: true } as const;
const SEASON = { ...WHOLE, tab: "season" } as const;
export const FORM = { tab: "table", isForPlayers: true, isForm: true } as const;

export const TABLE: Route = { needs: "game", screen: () => Table, tab: "table" };

export const ROUTES = new Map<string, Route>(
  Object.entries({
    table: TABLE,
    start: { ...FORM, needs: "game", screen: () => NewGame, isForWholeTable: true },
    end: { ...FORM, needs: "held", screen: () => DealEnd },
    say: { ...FORM, needs: "held", screen: () => rest.Say },
    picture: { needs: "held", screen: () => rest.Picture, tab: "table", isForm: true },
    // A dispute takes the place of any screen that needs the game, and has this form within it.
    rewrite: { ...TABLE, isForm: true },

    sheet: { needs: "held", screen: () => rest.ScoreSheet, tab: "sheet", isLinkable: true },
    deal: { needs: "held", screen: () => rest.Deal, tab: "sheet", isForm: true },
    struck: { ...FORM, needs: "held", screen: () => rest.PutBack, tab: "sheet" },
    rules: { needs: "phone", screen: () => rest.Rules, tab: "table", isForm: true, isLinkable: true },

    menu: { ...GENERAL, needs: "phone", screen: () => rest.Menu },
    tables: { ...GENERAL, needs: "phone", screen: () => rest.Tables },
    "old-sheet": { ...GENERAL, needs: "phone", screen: () => rest.OldSheet, isForm: true },
    history: { ...SEASON, screen: () => rest.History },
    running: { ...GENERAL, needs: "table", screen: () => rest.RunningGames },
    season: { ...SEASON, screen: () => rest.Season },
    player: { ...SEASON, screen: () => rest.Player },
    settle: { ...SEASON, screen: () => rest.SettleUp },
    households: { ...SEASON, screen: () => rest.Households },
    settlements: { ...SEASON, screen: () => rest.Settlements },
    bin: { ...WHOLE, screen: () => rest.Bin, isForPlayers: true },
    // It is here that the page asks for a bookmark, which must open the table.
    ...(!ALONE && { share: { ...WHOLE, screen: () => rest.Invite, isLinkable: false } }),
    ...(!ALONE && { television: { ...WHOLE, screen: () => rest.Television } }),

    about: { ...FORM, needs: "held", screen: () => rest.About },
    dealing: { ...FORM, needs: "held", screen: () => rest.DealOtherwise },
    recount: { ...FORM, needs: "held", screen: () => rest.Recount },
    seating: { ...FORM, needs: "held", screen: () => rest.Seating },
  } satisfies Record<string, Route>),
);
