// What the server has yet to get, in the table's terms.

import { holdings, views } from "../../state/engine.ts";
import { t } from "../../words/words.ts";

/** "2 deals not sent yet", or "Not sent yet" for less than a deal. Undefined if nothing waits at these tables. */
export function unsent(tables: string[]): string | undefined {
  if (!tables.some((table) => holdings.waitingAt(table))) return undefined;
  const games = tables.flatMap((table) => holdings.gamesAt(table));
  return t("waiting", { n: games.reduce((sum, held) => sum + views.dealsWaiting(held), 0) });
}
