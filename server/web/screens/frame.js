// What is always there: the tabs, the connection, undo and redo, and the dialog. It also picks the screen.

import { h } from "../core/dom.js";
import { dealOf, isGuess, showsBoard, waitingAt } from "../core/games.js";
import { nameOf, screensOf } from "../core/kinds.js";
import { later, withoutReferee } from "../core/later.js";
import { ALONE, canPlay, go, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, icon, pending } from "../parts/controls.js";
import { enter } from "../parts/entering.js";
import { askFirst, message } from "../parts/questions.js";
import { banners } from "./banners.js";
import { dealOtherwise, recount, seating } from "./corrections.js";
import { start } from "./start.js";
import { dealEnd, table } from "./table.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {import("../referee/dispute.js").Dispute} Dispute */

/** @param {string} [why] */
const notYet = (why) => [h("h1", "Kortbord"), pending({ problem: why ? { detail: why } : undefined })];

/** @type {Record<string, (game: Game | undefined) => Child>} */
const ALWAYS = {
  menu: (game) => later?.menu(game),
  rules: (game) => later?.rules(game),
  tables: () => later?.tables(),
};
/** @type {Record<string, () => Child>} */
const WITH_A_TABLE = {
  history: () => later?.tableHistory(),
  running: () => later?.runningGames(),
  season: () => later?.season(),
  player: () => later?.playerPage(),
  settle: () => later?.settleUp(),
  ...(!ALONE && { share: () => later?.share() }),
};
/** @type {Record<string, (game: Game) => Child>} */
const READING = {
  sheet: (game) => state.held && later?.sheet(game),
  deal: (game) => state.held && later?.oneDeal(game),
};
/** @type {Record<string, (game: Game) => Child>} */
const FOR_PLAYERS = {
  start,
  about: (game) => state.held && later?.about(game),
  say: (game) => state.held && later?.say(game),
  end: dealEnd,
  dealing: dealOtherwise,
  recount,
  seating,
};

const TABS = /** @type {const} */ (["table", "sheet", "rules", "menu"]);
/** @type {Record<string, string>} */
const TAB_OF = { start: "table", end: "table", say: "table", rewrite: "table", deal: "sheet" };

/** @param {Game | undefined} game */
const ownScreen = (game) => game && screensOf(game.kind).own[state.place.screen];

/** Undefined while it is being loaded. @param {Game | undefined} game @param {Dispute | undefined} dispute */
function screen(game, dispute) {
  const { screen } = state.place;
  if (ALWAYS[screen]) return ALWAYS[screen](game);
  if (state.link === "locked") return later?.tables();
  if (state.table && WITH_A_TABLE[screen]) return WITH_A_TABLE[screen]();
  if (dispute) return later?.compare(dispute);
  if (screen === "table" && showsBoard()) return withoutReferee?.board();
  if (game) return ((canPlay() && (FOR_PLAYERS[screen] ?? ownScreen(game)?.show)) || READING[screen] || table)(game);
  // A phone that cannot get its own game can still start another.
  if (state.home !== null && !(screen === "start" && state.link === "lost")) return undefined;
  return canPlay() ? start() : h("h1", "Kortbord ", h("small", t("noGames")));
}

/** @param {Game | undefined} game @param {boolean} comparing */
function header(game, comparing) {
  const own = ownScreen(game);
  const otherwise = own && !own.menu ? "table" : "menu";
  const here = TAB_OF[state.place.screen] ?? TABS.find((tab) => tab === state.place.screen) ?? otherwise;
  const tab = (/** @type {typeof TABS[number]} */ name) =>
    button(".tab", [icon(name), t(`nav_${name}`)], () => go(name), {
      "aria-current": name === here ? "page" : undefined,
      disabled: name === "sheet" && !game,
    });
  return h("header", h("nav", TABS.map(tab)), banners(comparing));
}

/** @param {Game} game */
function waiting(game) {
  const n = waitingAt(game.table);
  return n > 0 && h("span.tag.waiting", { "data-testid": "waiting" }, t("waiting", { n }));
}

/** Undo is only where its game is shown. @param {Game} game @param {boolean} comparing */
function footer(game, comparing) {
  const { screen } = state.place;
  if (comparing || ["table", "sheet", "say"].includes(screen)) return undoBar(game, comparing);
  const count = waiting(game);
  if (ALWAYS[screen] || WITH_A_TABLE[screen] || screen === "start") return count && h("footer.passing", count);
  // A form keeps the foot, or its Save would stand where Undo comes next.
  return h("footer", h("span.whose.clamped", `${nameOf(game)} · ${listed(game.players)}`), count);
}

/** It stays through a dispute, or a second tap on Save would land on it. @param {Game} game @param {boolean} disputed */
function undoBar(game, disputed) {
  const what = game.undo?.text;
  // Several events have a name, such as "deal 3", and one has a sentence.
  const colon = (game.undo?.count ?? 1) > 1 ? "" : ":";
  const label = h("span.told.clamped", h("b", t("undo") + colon), " ", h("span", what ?? t("nothingToUndo")));
  const undo = () => enter(game, { type: "undo" });
  const text = () => [
    h("p", h("b", listed(game.players))),
    h("p", t(game.phase === "finished" ? "undoOldHint" : "undoOtherHint")),
    h("p", label),
  ];
  const askThenUndo = () =>
    askFirst({ title: t("undoOldQuestion", { number: game.number }), text, yes: t("undo") }, undo);
  const isOld = game.phase === "finished" || game.id !== state.home || isGuess();
  const withSay = later && state.choices.sayButton && state.place.screen === "table";
  return h(
    withSay ? "footer.with-say" : "footer",
    button(".undo", [icon("undo"), label], isOld ? askThenUndo : undo, { disabled: !what || disputed }),
    waiting(game),
    game.redo &&
      button(".redo", [icon("undo"), t("redo")], () => enter(game, { type: "redo" }), {
        "aria-label": `${t("redo")}: ${game.redo.text}`,
        disabled: disputed,
      }),
    withSay && button(".say", icon("words"), () => go("say"), { "aria-label": t("say"), disabled: disputed }),
  );
}

export function page() {
  const { game, held, place, unshown, link } = state;
  const dispute = held && canPlay() ? later?.disputeIn(held) : undefined;
  const comparing = Boolean(dispute) && !ALWAYS[place.screen] && !WITH_A_TABLE[place.screen];
  const why = unshown?.detail ?? (link === "lost" && (!held || !later) ? t("unreachable") : state.stalled);
  const key = `${state.key} ${place.screen} ${place.mend ?? place.deal} ${comparing}`;
  return [
    header(game, comparing),
    h("main", { key, tabindex: -1 }, screen(game, dispute) ?? notYet(why)),
    game && canPlay() && link !== "locked" && footer(game, comparing),
  ];
}

/** The dialog's content, if anything is being asked. */
export function question() {
  const { game } = state;
  let asked = state.question;
  const deal = asked?.deal;
  if (deal && game && deal !== dealOf(game)) {
    asked = { title: t("overtaken"), body: () => message(t("dealOvertaken", { deal })) };
  }
  // A new title makes new buttons, so a finger on its way to one question cannot answer another.
  return asked && h("div.stack", { key: asked.title }, h("h2", { id: "question" }, asked.title), asked.body());
}
