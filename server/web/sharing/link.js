// One of the table's links: as a QR code and as text, to copy or to share.

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { panel } from "../parts/controls.js";
import { copyButtons } from "./copy.js";

const QR_MARGIN = 4;

/** @param {string} title @param {string} hint @param {Link} link */
export function link(title, hint, { url, qr }) {
  const size = qr.length + 2 * QR_MARGIN;
  const d = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`;
  const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  return panel(
    title,
    h("p.hint", hint),
    h("svg.qr", { viewBox, role: "img", "aria-label": t("qrCode", { title }) }, h("path", { d })),
    h("input", { value: url, readonly: true, "aria-label": title, onfocus }),
    copyButtons(title, "url", url),
  );
}
