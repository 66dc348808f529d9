// What is always there: the tabs, the connection, the undo button and the dialog. It also picks the screen.

import { fetched } from "../core/api.js";
import { h } from "../core/dom.js";
import { screensOf } from "../core/kinds.js";
import { loadGame } from "../core/live.js";
import { outlook, undo, waiting } from "../core/outbox.js";
import { canPlay, go, shownGame, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, icon, pending } from "../parts/controls.js";
import { describe, message, refusalQuestion } from "../parts/questions.js";
import { dealOtherwise, recount, seating } from "./corrections.js";
import { tableHistory } from "./history.js";
import { menu } from "./menu.js";
import { rules } from "./rules.js";
import { share } from "./share.js";
import { oneDeal, sheet } from "./sheet.js";
import { start } from "./start.js";
import { dealEnd, table } from "./table.js";
import { tables } from "./tables.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @type {Record<string, (game: Game | undefined) => Child>} */
const ALWAYS = { menu, rules, tables };
/** @type {Record<string, () => Child>} */
const WITH_A_TABLE = { share, history: tableHistory };
/** @type {Record<string, (game: Game) => Child>} */
const WITH_A_GAME = { table, sheet, deal: oneDeal };
/** @type {Record<string, (game: Game) => Child>} */
const FOR_PLAYERS = {
  start,
  end: dealEnd,
  dealing: dealOtherwise,
  recount,
  seating,
};

const TABS = /** @type {const} */ (["table", "sheet", "rules", "menu"]);
/** @type {Record<string, string>} */
const TAB_OF = { start: "table", end: "table", deal: "sheet" };

/** @param {Game | undefined} game */
const ownScreen = (game) => game && screensOf(game.kind).own[state.place.screen];

/** @param {Game | undefined} game */
function screen(game) {
  const { screen, game: older } = state.place;
  const loading = older ? fetched("older", `${state.table?.id} ${older}`, "", () => loadGame(older)) : {};
  if (ALWAYS[screen]) return ALWAYS[screen](game);
  if (state.link === "locked") return tables();
  if (state.table && WITH_A_TABLE[screen]) return WITH_A_TABLE[screen]();
  if (game && !loading.problem?.status)
    return ((canPlay() && (FOR_PLAYERS[screen] ?? ownScreen(game)?.show)) || WITH_A_GAME[screen] || table)(game);
  if (state.newest !== null) return [h("h1", "Kortbord"), pending(loading)];
  return canPlay() ? start() : h("h1", "Kortbord ", h("small", t("noGames")));
}

/** @param {Game | undefined} game */
function header(game) {
  const own = ownScreen(game);
  const otherwise = own && !own.menu ? "table" : "menu";
  const here = TAB_OF[state.place.screen] ?? TABS.find((tab) => tab === state.place.screen) ?? otherwise;
  const tab = (/** @type {typeof TABS[number]} */ name) =>
    button(".tab", [icon(name), t(`nav_${name}`)], () => go(name), {
      "aria-current": name === here ? "page" : undefined,
      disabled: name === "sheet" && !game,
    });
  const trouble =
    state.link === "lost" ? t(canPlay() ? "offline" : "reconnecting") : state.link === "live" && state.stalled;
  return h(
    "header",
    h("nav", TABS.map(tab)),
    h("p.banner", { role: "status", class: !trouble && "quiet" }, trouble),
    state.place.game && button(".banner", t("olderGame"), () => go("table", { game: undefined })),
  );
}

/** @param {Game} game */
function undoBar(game) {
  const { events, undoing } = outlook(game);
  const last = events.at(-1);
  // After an undo that is still on its way, only the referee knows what the next would take back.
  const what = last ? describe(last) : !undoing && game.undo?.text;
  const n = waiting().length;
  const label = h(
    "span.told.clamped",
    h("b", `${t("undo")}:`),
    " ",
    h("span", what || (undoing ? "…" : t("nothingToUndo"))),
  );
  return h(
    "footer",
    button(".undo", [icon("undo"), label], () => undo(game), { disabled: !what }),
    n > 0 && h("span.tag.waiting", t("waiting", { n })),
  );
}

export function page() {
  const game = shownGame();
  const { screen: name, deal } = state.place;
  return [
    header(game),
    h("main", { key: `${state.key} ${name} ${deal}`, tabindex: -1 }, screen(game)),
    game && canPlay() && state.link !== "locked" && undoBar(game),
  ];
}

/** The dialog's content, if anything is being asked. */
export function question() {
  const game = shownGame();
  let asked = refusalQuestion() ?? state.question;
  const deal = asked === state.question && state.question?.deal;
  if (deal && game && deal !== outlook(game).deal) {
    asked = { title: t("overtaken"), body: () => message(t("dealOvertaken", { deal })) };
  }
  // A new title makes new buttons, so a finger on its way to one question cannot answer another.
  return asked && h("div.stack", { key: asked.title }, h("h2", { id: "question" }, asked.title), asked.body());
}
