// Same again, with what is left on the star, or with the next player dealing first.

import { h } from "../core/dom.js";
import { nameOf } from "../core/kinds.js";
import { update } from "../core/state.js";
import { t } from "../core/words.js";
import { button, toggle } from "../parts/controls.js";
import { CARRIED } from "../parts/house-rules.js";
import { answer, ask, cancel } from "../parts/questions.js";

/** @param {Game} last @param {NewGame} again The same as `last`. @param {(game: NewGame) => void} start */
export function askHowAgain(last, again, start) {
  // A game that is still on may yet pay out what lies there.
  const left = (last.phase === "finished" && (last.last_deal?.stakes ?? last.rules[CARRIED])) || {};
  const chips = Object.values(left).reduce((sum, chips) => sum + chips, 0);
  const [first, ...others] = again.players;
  const chosen = { carry: false, turn: false };
  const option = (/** @type {keyof typeof chosen} */ name, /** @type {string} */ label) =>
    toggle(label, chosen[name], (on) => {
      chosen[name] = on;
      update();
    });
  const begin = answer(() =>
    start({
      ...again,
      players: chosen.turn ? [...others, first] : again.players,
      rules: chosen.carry ? { ...again.rules, [CARRIED]: left } : again.rules,
    }),
  );
  ask(t("sameAgain"), () => [
    chips > 0 && option("carry", t("carryStar", { n: chips })),
    option("turn", t("nextDealsFirst", { player: others[0] })),
    h("div.buttons", cancel(), button(".primary", t("startGame", { game: nameOf(again) }), begin)),
  ]);
}
