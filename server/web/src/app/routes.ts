// The screens by name. A game's own are in its folder.

import type { FunctionComponent } from "preact";
import { ALONE } from "../device/host.ts";
import { About } from "../features/corrections/about.tsx";
import { DealOtherwise, Recount } from "../features/corrections/hands.tsx";
import { Seating } from "../features/corrections/seating.tsx";
import { Invite } from "../features/invite/invite.tsx";
import { Menu } from "../features/menu/menu.tsx";
import { DealEnd, Table } from "../features/play/table.tsx";
import { Rules } from "../features/rules/rules.tsx";
import { Say } from "../features/say/say.tsx";
import { Player } from "../features/season/player.tsx";
import { Season } from "../features/season/season.tsx";
import { SettleUp } from "../features/season/settle.tsx";
import { Deal } from "../features/sheet/deal.tsx";
import { ScoreSheet } from "../features/sheet/sheet.tsx";
import { NewGame } from "../features/start/new-game.tsx";
import { History } from "../features/tables/history.tsx";
import { RunningGames } from "../features/tables/running.tsx";
import { Tables } from "../features/tables/tables.tsx";
import type { GameProps, HeldProps } from "../state/kinds.ts";

export type Tab = "table" | "sheet" | "rules" | "menu";

export type Route = {
  tab: Tab;
  /** An address that is opened anew leads to it. Any other leads to the table. */
  isLinkable?: boolean;
  /** A watcher is shown the table instead. */
  isForPlayers?: boolean;
  /** It stays when the phone goes on to another game. */
  outlastsGame?: boolean;
  /** Undo is only where its game is shown. */
  hasUndo?: boolean;
} & (
  | { needs: "phone" | "table"; Screen: FunctionComponent }
  | { needs: "game"; Screen: FunctionComponent<GameProps> }
  | { needs: "held"; Screen: FunctionComponent<HeldProps> }
);

const GENERAL = { tab: "menu", isLinkable: true, outlastsGame: true } as const;
const FORM = { tab: "menu", isForPlayers: true } as const;

export const TABLE: Route = { needs: "game", Screen: Table, tab: "table", hasUndo: true };

export const ROUTES = new Map<string, Route>(
  Object.entries({
    table: TABLE,
    start: { ...FORM, needs: "game", Screen: NewGame, tab: "table" },
    end: { ...FORM, needs: "game", Screen: DealEnd, tab: "table" },
    say: { ...FORM, needs: "held", Screen: Say, tab: "table", hasUndo: true },
    // A dispute takes the place of any screen that needs the game, and has this form within it.
    rewrite: { ...TABLE, hasUndo: false },

    sheet: { needs: "held", Screen: ScoreSheet, tab: "sheet", isLinkable: true, hasUndo: true },
    deal: { needs: "held", Screen: Deal, tab: "sheet" },
    rules: { needs: "phone", Screen: Rules, tab: "rules", isLinkable: true },

    menu: { ...GENERAL, needs: "phone", Screen: Menu },
    tables: { ...GENERAL, needs: "phone", Screen: Tables },
    history: { ...GENERAL, needs: "table", Screen: History },
    running: { ...GENERAL, needs: "table", Screen: RunningGames },
    season: { ...GENERAL, needs: "table", Screen: Season },
    player: { ...GENERAL, needs: "table", Screen: Player },
    settle: { ...GENERAL, needs: "table", Screen: SettleUp, outlastsGame: false },
    // It is here that the page asks for a bookmark, which must open the table.
    ...(!ALONE && { share: { ...GENERAL, needs: "table", Screen: Invite, isLinkable: false } }),

    about: { ...FORM, needs: "held", Screen: About },
    dealing: { ...FORM, needs: "game", Screen: DealOtherwise },
    recount: { ...FORM, needs: "game", Screen: Recount },
    seating: { ...FORM, needs: "game", Screen: Seating },
  } satisfies Record<string, Route>),
);
