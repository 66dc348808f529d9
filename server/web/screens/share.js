// The table's links, and the way in for a television.

import { call, fetched, tablePath } from "../core/api.js";
import { h } from "../core/dom.js";
import { connect, disconnect, openTable } from "../core/live.js";
import { canPlay, state } from "../core/state.js";
import { isTelevision, pairAnew } from "../core/television.js";
import { t } from "../core/words.js";
import { button, pending } from "../parts/controls.js";
import { askGravely } from "../parts/questions.js";
import { admit } from "../sharing/admit.js";
import { link } from "../sharing/link.js";

/** On a television, the way to a new code. */
export const otherTable = () => isTelevision() && button(".other-table", t("tvOtherTable"), pairAnew);

export function share() {
  const answer = fetched(
    "links",
    state.key,
    "",
    () => /** @type {Promise<Links>} */ (call("GET", tablePath("/links"))),
  );
  const links = answer.data;
  const askToReplace = () => askGravely(t("replaceKeysQuestion"), t("replaceKeysHint"), t("replaceKeys"), replaceKeys);
  return [
    h("h1", t("share")),
    links?.reachable === false && h("p.note", t("notReachable")),
    otherTable(),
    !links && pending(answer),
    links?.play && link(t("playLink"), t("playLinkHint"), links.play),
    links && link(t("watchLink"), t("watchLinkHint"), links.watch),
    links && !isTelevision() && admit(links.watch.url),
    canPlay() && button(".plain.grave", t("replaceKeys"), askToReplace),
  ];
}

async function replaceKeys() {
  // The old key's stream ends with this request, which would look like being locked out.
  disconnect();
  /** @type {TableWithKeys} */
  const { keys } = await call("POST", tablePath("/keys")).catch((error) => {
    connect();
    throw error;
  });
  openTable(keys.play, { screen: "share" });
}
