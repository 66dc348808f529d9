// Same again, with what is left on the star, or with the next player dealing first.

import { h } from "../core/dom.js";
import { nameOf } from "../core/kinds.js";
import { update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, toggle } from "../parts/controls.js";
import { answer, ask, cancel } from "../parts/questions.js";
import { sameAgain } from "../referee/advice.js";

/** @param {Game} last @param {(options: import("../referee/advice.js").AgainOptions) => void} start */
export function askHowAgain(last, start) {
  const { start: turned, left_on_star: chips } = sameAgain(last, { next_dealer: true });
  const chosen = { carry_star: false, next_dealer: false };
  const option = (/** @type {keyof typeof chosen} */ name, /** @type {string} */ label) =>
    toggle(label, chosen[name], (on) => {
      chosen[name] = on;
      update();
    });
  const begin = answer(() => start(chosen));
  ask(t("sameAgain"), () => [
    // A game that is still on may yet pay out what lies there.
    last.phase === "finished" && chips ? option("carry_star", t("carryStar", { n: chips })) : false,
    option("next_dealer", t("nextDealsFirst", { player: turned.players[0] })),
    h("div.buttons", cancel(), button(".primary", t("startGame", { game: nameOf(last) }), begin)),
  ]);
}
