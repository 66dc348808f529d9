// All that is needed less often than once a deal.

import { h } from "../core/dom.js";
import { gamesAt, isOpen } from "../core/games.js";
import { screensOf } from "../core/kinds.js";
import { connect } from "../core/live.js";
import { ALONE, canPlay, choose, go, state } from "../core/state.js";
import { LANGUAGES, language, loadLanguage, t } from "../core/words.js";
import { button, panel, toggle } from "../parts/controls.js";
import { attempt } from "../parts/questions.js";
import { disputeIn } from "../referee/dispute.js";
import { askToExtend, askToFinish, askToVoid } from "./corrections.js";

/** @param {import("../core/words.js").Word} word @param {string | (() => void)} target A screen, or an action. */
const item = (word, target) => button(".item", t(word), typeof target === "string" ? () => go(target) : target);

/** @param {Game | undefined} game */
export function menu(game) {
  const open = state.table && state.link !== "locked";
  const hasOthers = state.running.length > 1 || gamesAt(state.table?.id).length > 1 || (state.newest?.number ?? 0) > 1;
  const speak = (/** @type {string} */ code) =>
    attempt(async () => {
      await loadLanguage(code);
      choose({ language: code });
      state.heard = undefined;
      connect();
    });
  const languages = Object.entries(LANGUAGES).map(([code, name]) =>
    button("", name, () => speak(code), { lang: code, "aria-pressed": code === language }),
  );
  return [
    h("h1", state.table?.name ?? "Kortbord"),
    panel(
      t("thisTable"),
      h(
        "div.list",
        open && [
          canPlay() && item("newGame", "start"),
          hasOthers && item("chooseGame", "running"),
          !ALONE && item("share", "share"),
          item("settleUp", "settle"),
          item("season", "season"),
          item("history", "history"),
        ],
        item("tables", "tables"),
      ),
    ),
    open &&
      game &&
      canPlay() &&
      !(state.held && disputeIn(state.held)) &&
      panel(t("thisGame"), h("div.list", corrections(game))),
    panel(
      t("thisPhone"),
      h("div.buttons", languages),
      "speechSynthesis" in window && toggle(t("readAloud"), Boolean(state.choices.aloud), (aloud) => choose({ aloud })),
    ),
  ];
}

/** @param {Game} game */
function corrections(game) {
  const open = isOpen(game);
  const between = !open && game.phase !== "finished";
  return [
    item("say", "say"),
    game.deals_done > 0 && item("amendDeal", "sheet"),
    (open || between) && item("misdeal", () => askToVoid(game)),
    game.phase === "playing" && game.hands && item("recount", "recount"),
    between && item("changeSeats", "seating"),
    between && item("dealOtherwise", "dealing"),
    Object.entries(screensOf(game.kind).own).map(([screen, { menu }]) => menu && item(menu, screen)),
    item("oneMoreLap", () => askToExtend(game)),
    between && item("finishGame", () => askToFinish(game)),
    item("about", "about"),
    open && h("p.hint", t("betweenDealsHint")),
  ];
}
