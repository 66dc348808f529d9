// The table's links, as QR codes.

import { call, fetched, tablePath } from "../core/api.js";
import { h } from "../core/dom.js";
import { connect, disconnect, openTable } from "../core/live.js";
import { canPlay, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, panel, pending } from "../parts/controls.js";
import { askGravely } from "../parts/questions.js";

const QR_MARGIN = 4;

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
    !links && pending(answer),
    links?.play && link(t("playLink"), t("playLinkHint"), links.play),
    links && link(t("watchLink"), t("watchLinkHint"), links.watch),
    canPlay() && button(".plain.grave", t("replaceKeys"), askToReplace),
  ];
}

/** @param {string} title @param {string} hint @param {Link} link */
function link(title, hint, { url, qr }) {
  const size = qr.length + 2 * QR_MARGIN;
  const d = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`;
  // Plain http has no clipboard API, so the link is a field that selects itself.
  const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  return panel(
    title,
    h("p.hint", hint),
    h("svg.qr", { viewBox, role: "img", "aria-label": t("qrCode", { title }) }, h("path", { d })),
    h("input", { value: url, readonly: true, "aria-label": title, onfocus }),
  );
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
