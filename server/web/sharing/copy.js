// Buttons that copy a link or a text, or hand it to another app.

import { h } from "../core/dom.js";
import { update } from "../core/state.js";
import { t } from "../core/words.js";
import { button } from "../parts/controls.js";

const SAID_MS = 6000;

/** What came of the latest Copy. @type {{text: string, copied: boolean} | undefined} */
let outcome;
let timer = 0;

/** @param {string} text */
function copyField(text) {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input, textarea"));
  const field = [...fields].find(({ value }) => value === text);
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(0, text.length);
  return Boolean(field) && document.execCommand("copy");
}

/** @param {string} text */
async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has no clipboard API. If the old way fails too, the text is left selected.
    copied = copyField(text);
  }
  outcome = { text, copied };
  update();
  clearTimeout(timer);
  timer = setTimeout(() => {
    outcome = undefined;
    update();
  }, SAID_MS);
}

/** `text` must also stand in a field on the screen. @param {string} title @param {"url" | "text"} as @param {string} text */
export function copyButtons(title, as, text) {
  // Closing the share sheet is no failure.
  const share = () =>
    navigator
      .share({ title: `Kortbord: ${title}`, [as]: text })
      .catch((error) => (["AbortError", "InvalidStateError"].includes(error.name) ? undefined : copy(text)));
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button("", label, act, { "aria-label": `${label}: ${title}` });
  const said = as === "url" ? ["linkCopied", "linkNotCopied"] : ["textCopied", "textNotCopied"];
  const word = /** @type {import("../core/words.js").Word} */ (said[outcome?.copied ? 0 : 1]);
  return [
    h(
      "div.buttons",
      action(t("copyLink"), () => copy(text)),
      "share" in navigator && action(t("shareLink"), share),
    ),
    h("p.outcome", { role: "status" }, outcome?.text === text && t(word)),
  ];
}
