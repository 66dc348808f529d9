// The Svarteper table, and who lost.

import { h } from "../../core/dom.js";
import { dealOf, isOpen } from "../../core/games.js";
import { go, leave, state } from "../../core/state.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/controls.js";
import { badge, scoreOf, seats } from "../../parts/players.js";
import { askFirst } from "../../parts/questions.js";
import { calls, heading, result, saveUnlessRepeated } from "../../parts/referee.js";
import { askToFinish } from "../../screens/corrections.js";
import { cat } from "./cat.js";
import { drawsAndPairs } from "./pairs.js";

/** @typedef {import("../../core/dom.js").Child} Child */

const MOST_CATS = 5;

/** @param {Game} game @param {boolean} refereed @param {Child} modeButton */
export function table(game, refereed, modeButton) {
  if (refereed && game.phase !== "settling") {
    const end = button(".mode", t("endOfDeal"), () => go("end", { deal: dealOf(game) }));
    return h("div.close", heading(game, [modeButton, end]), drawsAndPairs(game));
  }
  return [
    heading(game, modeButton),
    h("h2.call-out", t("whoLost")),
    losers(game),
    result(game),
    calls(game),
    h(
      "div.buttons",
      game.rules.variant !== "pictures" && button(".plain", t("isPair"), () => go("pair")),
      !isOpen(game) && game.deals_done > 0 && button(".plain", t("finishGame"), () => askToFinish(game)),
    ),
  ];
}

/** The way to the end from a refereed deal. @param {Game} game */
export const whoLost = (game) => [h("h1", t("whoLost")), losers(game), button("", t("cancel"), () => leave())];

/** @param {Game} game */
function losers(game) {
  const deal = dealOf(game);
  const text = (/** @type {string} */ player) => [
    h("div.portrait", badge(player), cat()),
    game.ended_by_itself && !isOpen(game) && h("p.note", t("endedByItself", { last: game.deals_done, deal })),
  ];
  const lose = (/** @type {string} */ player) =>
    askFirst(
      {
        title: t("lostQuestion", { player }),
        text: () => text(player),
        yes: t("yes"),
        look: ".primary.large",
        deal: dealOf(state.game ?? game),
      },
      () => saveUnlessRepeated(game, { type: "loser", player }, leave),
    );
  const cats = (/** @type {string} */ player) => {
    const n = scoreOf(game, player);
    const marks = n > MOST_CATS ? [cat(), `× ${n}`] : Array.from({ length: n }, cat);
    return h("span.cats", { role: "img", "aria-label": t("lossCount", { n }) }, marks);
  };
  return seats(game.players, lose, { look: ".large", note: cats });
}
