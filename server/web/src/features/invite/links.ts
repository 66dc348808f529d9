import type { Links } from "../../api/types.ts";
import { client, fetched, open } from "../../state/engine.ts";

/** The table's links, or those to one game. They have the address by which others reach the server. */
export function linksTo(game?: string) {
  const [key, path] = [open.key.value, open.path(game ? `/links?game=${game}` : "/links")];
  return fetched.get("links", key + path, "", () => client.call<Links>("GET", path, { key }));
}
