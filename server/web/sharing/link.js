// One of the table's links: as a QR code and as text, to copy or to share.

import { h } from "../core/dom.js";
import { update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, panel } from "../parts/controls.js";

const QR_MARGIN = 4;
const SAID_MS = 6000;

/** What came of the latest Copy. @type {{url: string, copied: boolean} | undefined} */
let outcome;
let timer = 0;

/** @param {string} url */
function copyField(url) {
  const field = [...document.querySelectorAll("input")].find(({ value }) => value === url);
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(0, url.length);
  return Boolean(field) && document.execCommand("copy");
}

/** @param {string} url */
async function copy(url) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // Plain http has no clipboard API. If the old way fails too, the link is left selected.
    copied = copyField(url);
  }
  outcome = { url, copied };
  update();
  clearTimeout(timer);
  timer = setTimeout(() => {
    outcome = undefined;
    update();
  }, SAID_MS);
}

/** Closing the share sheet is no failure. @param {string} title @param {string} url */
const share = (title, url) =>
  navigator
    .share({ title: `Kortbord: ${title}`, url })
    .catch((error) => (["AbortError", "InvalidStateError"].includes(error.name) ? undefined : copy(url)));

/** @param {string} title @param {string} hint @param {Link} link */
export function link(title, hint, { url, qr }) {
  const size = qr.length + 2 * QR_MARGIN;
  const d = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`;
  const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button("", label, act, { "aria-label": `${label}: ${title}` });
  return panel(
    title,
    h("p.hint", hint),
    h("svg.qr", { viewBox, role: "img", "aria-label": t("qrCode", { title }) }, h("path", { d })),
    h("input", { value: url, readonly: true, "aria-label": title, onfocus }),
    h(
      "div.buttons",
      action(t("copyLink"), () => copy(url)),
      "share" in navigator && action(t("shareLink"), () => share(title, url)),
    ),
    h("p.outcome", { role: "status" }, outcome?.url === url && t(outcome.copied ? "linkCopied" : "linkNotCopied")),
  );
}
