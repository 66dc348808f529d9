// The page without its screens. It shows `view(confirmed log + its own waiting entries)`, and stores and sends by itself.
//
// It knows no DOM: all that it needs of the world is handed in, so a test can run it in Node.

import { batch } from "@preact/signals-core";
import { Client, type Network } from "../api/client.ts";
import type { Clock } from "../base/clock.ts";
import { Names } from "../referee/names.ts";
import { type Module, Referee } from "../referee/referee.ts";
import { Views } from "../referee/views.ts";
import type { Database } from "../storage/database.ts";
import type { Summarized } from "../storage/formats.ts";
import type { Items } from "../storage/items.ts";
import { Records } from "../storage/records.ts";
import { Spares } from "../storage/spares.ts";
import { Bin } from "./bin.ts";
import { Connection } from "./connection.ts";
import { Disputes } from "./disputes.ts";
import { Entries } from "./entries.ts";
import { Holdings } from "./holdings.ts";
import { OpenTable } from "./open-table.ts";
import { OwnGame } from "./own-game.ts";
import { ShownGame, type Viewer } from "./shown-game.ts";
import { Summaries } from "./summaries.ts";
import { Sync } from "./sync.ts";

interface Platform {
  /** There is no server, and the tables live on the phone. */
  isAlone: boolean;
  network: Network;
  clock: Clock;
  database: Database;
  summaryDatabase: Database<Summarized>;
  /** Shared by all tabs. */
  local: Items;
  /** This tab's own. */
  session: Items;
  /** Has the other tabs call `records.reread` with these ids. */
  tellTabs(ids: string[]): void;
  isHidden(): boolean;
  viewer: Viewer;
}

export function createEngine(platform: Platform) {
  const { clock, local, session } = platform;
  const client = new Client(platform.network, clock);
  const spares = new Spares(local);
  const records = new Records({ ...platform, spares });
  const holdings = new Holdings(records, local, platform.isAlone);
  const referee = new Referee(clock);
  const [views, names] = [new Views(referee, clock), new Names(referee)];
  const open = new OpenTable(holdings);
  const own = new OwnGame(open, session, local);
  const parts = { ...platform, client, spares, records, holdings, referee, views, names, open, own };

  const shown = new ShownGame(parts);
  const connection = new Connection({ ...parts, shown });
  const entries = new Entries({ ...parts, shown });
  const disputes = new Disputes({ ...parts, entries });
  const bin = new Bin({ ...parts, shown });
  const summaries = new Summaries(parts);
  new Sync({ ...parts, shown });

  /** Takes the module, once it has come. Nothing is entered or sent before that. */
  const attach = (module: Module) =>
    batch(() => {
      entries.recover();
      referee.attach(module);
    });
  return {
    clock,
    client,
    records,
    holdings,
    referee,
    views,
    names,
    open,
    own,
    shown,
    connection,
    entries,
    disputes,
    bin,
    summaries,
    attach,
  };
}

export type Engine = ReturnType<typeof createEngine>;
