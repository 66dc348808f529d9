// Lets a television in, by the code that it shows.

import { call, tablePath, troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { t } from "../core/words.js";
import { form, panel, textField } from "../parts/controls.js";

/** @param {import("../core/state.js").Place} [place] */
const blank = (place) => ({ place, typed: "", said: "", refused: false, sending: false });

/** It lasts for one visit to the screen. */
let entry = blank();

async function send() {
  const mine = entry;
  const say = (/** @type {Partial<typeof entry>} */ changes) => {
    Object.assign(mine, changes);
    update();
  };
  const code = mine.typed.replace(/[\s-]/g, "");
  // A second tap finds the field empty, and must not take the good news away.
  if (mine.sending || (!code && mine.said)) return;
  if (!/^\d{6}$/.test(code)) return say({ said: t("tvSixDigits"), refused: true });
  say({ sending: true, said: "" });
  try {
    await call("POST", tablePath("/screens"), { body: { code } });
    say({ sending: false, typed: "", said: t("tvAdmitted"), refused: false });
  } catch (error) {
    say({ sending: false, said: troubleOf(error).detail, refused: true });
  }
}

/** @param {string} watchUrl It has the address by which others reach the server, which this phone's may not be. */
export function admit(watchUrl) {
  if (entry.place !== state.place) entry = blank(state.place);
  const address = new URL("tv", watchUrl).href.replace(/^http:\/\//, "");
  const set = (/** @type {string} */ typed) => {
    entry.typed = typed;
  };
  return panel(
    t("tvTitle"),
    h("p.hint", t("tvHint")),
    h("p.address", address),
    form(
      ".code-form",
      send,
      textField(t("tvCode"), entry.typed, set, { inputmode: "numeric", maxlength: 12, enterkeyhint: "go" }),
      h("button.primary", t("tvAdmit")),
    ),
    h(
      "p.outcome",
      { role: "status", class: entry.refused && "refusal", "data-tone": entry.refused ? "refusal" : undefined },
      entry.said,
    ),
  );
}
