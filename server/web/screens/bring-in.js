// Adds a file's games to the open table, and lets the table choose between copies that have parted.

import { h } from "../core/dom.js";
import { go, state } from "../core/state.js";
import { t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { button } from "../parts/controls.js";
import { answer, ask, attempt, dismiss, message } from "../parts/questions.js";

/** @param {File} file @param {"table" | "file"} [keep] @returns {Promise<unknown>} */
export const bringIn = (file, keep) =>
  attempt(async () => {
    const { text, differing } = await keeper.addGames(file, keep);
    const choice = (/** @type {"table" | "file"} */ copy) =>
      button(
        "",
        t(copy === "file" ? "keepFile" : "keepTable"),
        answer(() => bringIn(file, copy)),
      );
    const choices = () => [
      h("p", text),
      h("div.stack", choice("file"), choice("table"), button(".plain", t("notNow"), dismiss)),
    ];
    if (state.place.screen === "tables") go("history");
    ask(t(differing.length ? "copiesDiffer" : "fileRead"), differing.length ? choices : () => message(text), {
      stays: true,
    });
  }, "import");
