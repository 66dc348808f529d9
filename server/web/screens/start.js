// A new game: which, who, and by what house rules.

import { h } from "../core/dom.js";
import { dealOf, isGuess, isOpen } from "../core/games.js";
import { described, kinds, nameOf, screensOf } from "../core/kinds.js";
import { isInstalled, mayBeCleared } from "../core/lasting.js";
import { later } from "../core/later.js";
import { distinct, same } from "../core/names.js";
import { Refusal } from "../core/refusal.js";
import { ANY_VISIT, draft, go, remember, state } from "../core/state.js";
import { heldGame } from "../core/storage.js";
import { listed, t } from "../core/words.js";
import { button, icon, panel } from "../parts/controls.js";
import { detailFields } from "../parts/details.js";
import { rulesForm } from "../parts/house-rules.js";
import { answer, ask, attempt, cancel, whenReady } from "../parts/questions.js";
import { seated, seatPicker } from "../parts/seating.js";

const REMEMBERED_NAMES = 24;

/** The phone's game, if it has results but no end, and one of `players` is in it. @param {NonNullable<typeof later>} rest @param {NewGame} next */
function unfinished(rest, { players, played_on }) {
  const held = heldGame(state.home ?? "");
  const game = held && !rest.disputeIn(held) ? rest.view(held).game : undefined;
  // Other people, or a game from paper, are no reason to end it.
  const isNext = !played_on && !isGuess() && game?.players.some((own) => players.some((player) => same(own, player)));
  return game && isNext && game.phase !== "finished" && game.deals_done > 0 ? game : undefined;
}

const canStart = () => !state.glimpse;

/** Makes a table first, if there is none. @param {NewGame} game @param {() => void} [started] */
function startGame(game, started) {
  whenReady((later) => {
    const begin = async (/** @type {Game | undefined} */ toFinish = undefined) => {
      const players = distinct(game.players);
      later.startGame(`${state.table?.id}`, { ...game, players });
      const regulars = later.keeper.withoutGuests(players);
      remember({ names: distinct([...regulars, ...state.names]).slice(0, REMEMBERED_NAMES) });
      started?.();
      go("table", { game: undefined }, "replaceState");
      if (toFinish && isOpen(toFinish)) later.record(toFinish, { type: "void" });
      if (toFinish) later.record(toFinish, { type: "finish" });
    };
    const open = unfinished(later, game);
    if (!open) return attempt(state.table ? () => begin() : () => later.makeTable({}, () => begin()), "start");
    const choice = (/** @type {boolean} */ finish) =>
      answer(() => attempt(() => begin(finish ? unfinished(later, game) : undefined), "start"));
    ask(t("unfinishedQuestion"), () => [
      h("p", h("b", listed(open.players))),
      h("p", t("unfinishedHint", { game: nameOf(open), n: open.deals_done })),
      isOpen(open) && h("p", t("unfinishedDeal", { deal: dealOf(open) })),
      button(".primary", t("finishAndStart"), choice(true)),
      button("", t("leaveAndStart"), choice(false)),
      cancel(),
    ]);
  }, canStart);
}

/** @param {NewGame} game */
function length(game) {
  const sketch = game.players.length > 1 ? later?.sketch(game).data : undefined;
  if (!sketch) return "\u00a0";
  const ending = screensOf(game.kind).ending?.(sketch);
  if (ending) return ending;
  return sketch.deals_total ? t("dealsToPlay", { n: sketch.deals_total }) : t("noSetLength");
}

/** @param {Game} game @param {string} look */
export function sameAgain(game, look) {
  const begin = (/** @type {import("../referee/advice.js").AgainOptions} */ options = {}) =>
    whenReady((later) => attempt(async () => startGame(later.sameAgain(game, options).start)), canStart);
  const askHow = () => whenReady((later) => attempt(async () => later.askHowAgain(game, begin)));
  const label = [t("sameAgain"), " ", h("small.clamped", `${nameOf(game)} · ${listed(game.players)}`)];
  return h(
    "div.again-row",
    button(`${look}.again`, label, () => begin()),
    button("", t("againOptions"), askHow),
  );
}

export function start() {
  const last = state.game;
  const blank = { kind: last?.kind ?? kinds()[0], players: /** @type {string[]} */ ([]), typed: "" };
  // Before a table's first game there is nothing to go back to, so nothing is given up by looking around.
  const visit = state.home ? undefined : ANY_VISIT;
  const [values, set, clear] = draft("start", `${state.home ?? ""}`, blank, visit);
  const { kind } = values;
  const [usual, keepAsUsual] = draft(`rules-${kind}`, "", /** @type {Record<string, string>} */ ({}), ANY_VISIT);
  const [wishes, wish, clearWishes] = draft(`wishes-${kind}`, "", usual, visit);
  const [details, setDetails, clearDetails] = draft("details", "", { played_on: "", note: "", counts: true }, visit);
  const told = {
    played_on: details.played_on.trim() || undefined,
    note: details.note.trim() || undefined,
    counts: details.counts ? undefined : false,
  };
  const started = (/** @type {Record<string, string>} */ lasting) => {
    clearDetails();
    keepAsUsual(lasting);
    clearWishes();
    clear();
  };
  const { asksForRules } = screensOf(kind);
  const players = seated(values);
  const form = later?.houseRules(kind, wishes).data;
  const { rules, changed = 0, fields = [] } = form ?? {};
  // A tap may come before the referee, and the remembered wishes hold all the same. The form shows a refusal.
  const begin = () =>
    whenReady((later) => {
      const { data, problem } = later.houseRules(kind, wishes);
      if (problem) attempt(() => Promise.reject(new Refusal(problem)));
      if (data && !data.refusal) startGame({ kind, players, rules: data.rules, ...told }, () => started(data.lasting));
    }, canStart);
  // Any two players will do for reading the date.
  const read = later?.sketch({ kind, players: ["1", "2"], ...told }, false, "details") ?? {};
  const refusal = form?.refusal || read.problem?.detail;
  const isTold = Object.values(told).filter((value) => value !== undefined).length;
  const choice = (/** @type {Kind} */ value) =>
    button(
      ".kind",
      [
        h("span", { "aria-hidden": true }, screensOf(value).picture()),
        h("b", described(value).name),
        " ",
        h("small", described(value).about),
      ],
      () => set({ kind: value }),
      {
        "aria-pressed": value === kind,
      },
    );
  return [
    h("h1", state.home ? t("newGame") : ["Kortbord ", h("small", t("welcome"))]),
    mayBeCleared() && !state.tables.length && h("p.note", t(isInstalled() ? "mayYetBeCleared" : "mayBeCleared")),
    last && sameAgain(last, ""),
    h("div.buttons", kinds().map(choice)),
    button(".plain", [icon("rules"), t("howToPlay", { game: described(kind).name })], () =>
      go("rules", { kind, visit: state.place.visit }),
    ),
    asksForRules && form && h("div.panel", rulesForm(fields, wish)),
    panel(t("whoPlays"), h("p.hint", t("whoPlaysHint")), seatPicker(values, set)),
    !asksForRules &&
      h(
        "details.panel",
        h("summary", t("houseRules"), changed > 0 && h("small.tag", t("changed", { n: changed }))),
        h("div.stack", rulesForm(fields, wish)),
      ),
    h(
      "details.panel",
      h("summary", t("about"), isTold > 0 && h("small.tag", t("changed", { n: isTold }))),
      h("div.stack", detailFields(details, setDetails, read)),
    ),
    h(
      "div.dock",
      { "data-testid": "dock" },
      refusal
        ? h("p.length.refusal", { role: "alert" }, refusal)
        : h("p.length", { role: "status" }, length({ kind, players, rules })),
      button(".primary.large", t("startGame", { game: nameOf({ kind, rules }) }), begin, {
        disabled: players.length < 2 || Boolean(refusal),
      }),
    ),
  ];
}
