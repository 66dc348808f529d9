// The table's links, and the way in for a television.

import { call, fetched, tablePath, troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { randomId } from "../core/held.js";
import { connect, disconnect, rememberTable, takeNewKey } from "../core/live.js";
import { canPlay, draft, state } from "../core/state.js";
import { isTelevision, pairAnew } from "../core/television.js";
import { t } from "../core/words.js";
import { button, options, pending } from "../parts/controls.js";
import { ask, askGravely, message } from "../parts/questions.js";
import { admit } from "../sharing/admit.js";
import { link } from "../sharing/link.js";

/** On a television, the way to a new code. */
export const otherTable = () => isTelevision() && button(".other-table", t("tvOtherTable"), pairAnew);

export function share() {
  const game = state.held?.remote;
  const [{ to }, set] = draft("share", "", { to: state.running.length > 1 ? "game" : "table" });
  const path = tablePath(game && to === "game" ? `/links?game=${game}` : "/links");
  const answer = fetched("links", state.key + path, "", () => /** @type {Promise<Links>} */ (call("GET", path)));
  const targets = /** @type {[string, string][]} */ ([
    ["table", t("toTable")],
    ["game", t("toGame", { number: state.game?.number })],
  ]);
  const links = answer.data;
  const askToReplace = () => askGravely(t("replaceKeysQuestion"), t("replaceKeysHint"), t("replaceKeys"), replaceKeys);
  return [
    h("h1", t("share")),
    links?.reachable === false && h("p.note", t("notReachable")),
    otherTable(),
    game && options(t("share"), targets, to, (to) => set({ to })),
    !links && pending(answer),
    links?.play && link(t("playLink"), t("playLinkHint"), links.play),
    links && link(t("watchLink"), t("watchLinkHint"), links.watch),
    links && !isTelevision() && admit(links.watch.url),
    canPlay() && button(".plain.grave", t("replaceKeys"), askToReplace),
  ];
}

async function replaceKeys() {
  const known = /** @type {import("../core/state.js").KnownTable} */ (
    state.tables.find(({ key }) => key === state.key)
  );
  const table = { ...known, secret: known.secret ?? randomId() + randomId() };
  rememberTable(table);
  // The old key's stream ends with this request, which would look like being locked out.
  disconnect();
  const again = (/** @type {unknown} */ error) => (troubleOf(error).status ? Promise.reject(error) : takeNewKey(table));
  await takeNewKey(table)
    .catch(again)
    .catch((error) => {
      connect();
      if (troubleOf(error).status) throw error;
      ask(t("replaceKeys"), () => message(t("replaceKeysUnsure")));
    });
}
