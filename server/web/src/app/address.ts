// The address after `#`: the table, and then the screen.
//
// The key stays there, so that a bookmark opens the table even if the browser has cleared its storage. A link's game
// does not, or a bookmark would lead to it long after it was over.

import { ALONE } from "../device/host.ts";
import type { Place } from "../state/navigation.ts";
import { ROUTES } from "./routes.ts";

const TABLE = ALONE ? "table" : "key";

export function addressOf(key: string, { screen, deal, mend, kind, player }: Partial<Place> = {}): string {
  const parts = { [TABLE]: key, ...(screen !== "table" && { screen, deal, mend, kind, player }) };
  const given = Object.entries(parts).filter(([, value]) => value);
  const hash = given.map(([name, value]) => `${name}=${encodeURIComponent(`${value}`)}`).join("&");
  return hash ? `#${hash}` : location.pathname;
}

interface Address {
  key?: string;
  /** Empty: it names none. */
  game: string;
  /** Where it leads when it is opened anew. */
  place: Pick<Place, "screen" | "player">;
}

export function readAddress(): Address {
  const parts = new URLSearchParams(location.hash.slice(1));
  const screen = parts.get("screen") ?? "";
  return {
    key: parts.get(TABLE)?.trim(),
    game: /^[0-9a-f]{20}/.exec(parts.get("game") ?? "")?.[0] ?? "",
    place: ROUTES.get(screen)?.isLinkable ? { screen, player: parts.get("player") ?? undefined } : { screen: "table" },
  };
}
