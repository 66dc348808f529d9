// Crossing a deal out, adding a forgotten one, and changing who dealt one or sat in it.

import { h } from "../core/dom.js";
import { dealOf, isOpen } from "../core/games.js";
import { screensOf } from "../core/kinds.js";
import { same } from "../core/names.js";
import { draft, go, leave, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, panel, selectField } from "../parts/controls.js";
import { overruling } from "../parts/entering.js";
import { roster } from "../parts/players.js";
import { ask, dismiss } from "../parts/questions.js";
import { preview, saveBar } from "../parts/referee.js";
import { seated, seatPicker } from "../parts/seating.js";
import { cells, dealsOf, openDeal } from "../parts/sheet-rows.js";
import { laterDealers } from "../referee/advice.js";
import { remembered } from "../referee/play.js";
import { askToVoid } from "./corrections.js";

/** @typedef {import("../core/dom.js").Child} Child */
/** @typedef {Extract<GameEvent, {type: "strike" | "insert" | "restate"}>} Mend */
/**
 * `event` is undefined until the form is complete, and `hint` then says what it lacks.
 * @typedef {{event?: Mend, hint?: string, added?: string[], fields: (changes?: Call["changes"]) => Child}} Form
 */

const WAYS = /** @type {const} */ (["rotate", "keep"]);
/** So many dealers tell the two lists apart. */
const DEALERS_SHOWN = 6;

/** @param {{data?: Update}} answer */
const callOf = ({ data }) => data?.calls.find(({ code }) => ["struck", "inserted", "restated"].includes(code));

/** @param {Game} game @param {Sheet} sheet @param {number} deal @param {Mend["type"]} type */
export function mending(game, sheet, deal, type) {
  const row = dealsOf(sheet)[deal - 1];
  const told = type !== "insert" && h("small", row.text, " ", t("dealt", { dealer: row.dealer }));
  const title = h("h1", t(`title_${type}`, { deal }), " ", told);
  if (isOpen(game)) return [title, dealIsOpen(game)];

  /** @type {Form} */
  const form = type === "strike" ? { event: { type, deal }, fields: () => [] } : dealForm(game, sheet, deal, type);
  const lists = form.event && dealerLists(game, form.event);
  // An answer is about these two lists, and no others.
  const [{ dealers }, set] = draft("dealers", `${lists}`, { dealers: /** @type {Mend["dealers"]} */ (undefined) });
  const event = lists && !dealers ? undefined : form.event && { ...form.event, dealers };
  const answer = preview(game, event);
  const changes = callOf(answer)?.changes;
  const after = answer.data?.game;
  const scores = Object.fromEntries(after?.standings.map(({ player, score }) => [player, score]) ?? []);
  const choice = (/** @type {typeof WAYS[number]} */ way, /** @type {number} */ index) =>
    button(".choice", [t(`dealers_${way}`), " ", h("small", lists?.[index])], () => set({ dealers: way }), {
      "aria-pressed": way === dealers,
    });
  const everyone = [...new Set([...sheet.players, ...Object.keys(scores)])];
  return [
    title,
    form.fields(changes),
    lists && panel(t("whoReallyDealt"), WAYS.map(choice), type !== "restate" && h("p.hint", t("newNumbers"))),
    after && panel(t("afterSaving"), cells(game.kind, everyone, scores, changes)),
    saveBar(game, event, {
      hint: event ? undefined : lists ? t("chooseDealers") : form.hint,
      back: "sheet",
      saved: () => (after ?? game).phase !== "finished" && offerSeats(game, form.added),
    }),
  ];
}

/** @param {Game} game */
const dealIsOpen = (game) => [
  h("p.note", t("mendWaits", { deal: dealOf(game) })),
  button(".primary", t("backToDeal", { deal: dealOf(game) }), () => leave()),
  button("", t("misdeal"), () => askToVoid(game)),
];

/** Who dealt the later deals by each of `WAYS`, from where they part. Undefined if they never do. @param {Game} game @param {Mend} event */
const dealerLists = (game, event) =>
  remembered("dealers", [game, JSON.stringify(event)], () => {
    const tries = WAYS.map((dealers) => {
      const answer = preview(game, { ...event, dealers });
      return answer.problem?.can_overrule ? preview(game, overruling({ ...event, dealers })) : answer;
    });
    const [rotated, kept] = tries.map(({ data }) => data);
    const lists = rotated && kept && laterDealers(rotated, kept);
    if (!lists) return undefined;
    return [lists.rotated, lists.kept].map((list) => {
      const shown = list.slice(0, DEALERS_SHOWN);
      const said = shown.map((dealer, index) => t("dealtDeal", { dealer, deal: lists.first_deal + index }));
      return said.join(" ") + (shown.length < list.length ? " …" : "");
    });
  }).data;

/** Who dealt a deal, who sat in it, and its result if that is needed. @param {Game} game @param {Sheet} sheet @param {number} deal @param {"insert" | "restate"} type @returns {Form} */
function dealForm(game, sheet, deal, type) {
  const deals = dealsOf(sheet);
  const row = type === "restate" ? deals[deal - 1] : undefined;
  const before = deals[deal - 1]?.players ?? game.players;
  const usual = { players: before, typed: "", dealer: row?.dealer ?? "", unfolded: Boolean(row) };
  const [values, set] = draft("mend", `${game.id} ${JSON.stringify(before)}`, usual);
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : undefined;
  const others = JSON.stringify(players) !== JSON.stringify(before);
  const result = !row || others ? screensOf(game.kind).resultForm(game, players, row) : undefined;
  const given = { dealer, players: others ? players : undefined, result: result?.event };

  let hint = result && !result.event ? result.hint : undefined;
  if (row && !dealer) hint = t("whoDealt");
  else if (!result && dealer === row?.dealer) hint = t("amendHint");

  const places = deals.map((_, index) => [`${index + 1}`, t("beforeDeal", { deal: index + 1 })]);
  places.push([`${deals.length + 1}`, t("afterDeal", { deal: deals.length })]);
  const move = (/** @type {string} */ to) => openDeal(sheet, Number(to), { mend: type, visit: state.place.visit });
  const nobody = row ? (dealer ? [] : [["", "–"]]) : [["", t("dealerWasDue")]];
  const dealers = [...nobody, ...players.map((player) => [player])];
  return {
    event: hint ? undefined : /** @type {Mend} */ ({ type, [row ? "deal" : "before"]: deal, ...given }),
    hint,
    added: players.filter((player) => !before.some((other) => same(player, other))),
    fields: (changes) => [
      h(
        "div.columns",
        !row && selectField(t("whenPlayed"), `${deal}`, places, move),
        selectField(t("whoDealt"), dealer ?? "", dealers, (dealer) => set({ dealer })),
      ),
      values.unfolded
        ? panel(t("whoSat"), seatPicker(values, set, roster()))
        : button(".item", t("otherPlayers"), () => set({ unfolded: true })),
      result?.fields(changes),
    ],
  };
}

/** A mend changes one deal, and never who sits at the table now. @param {Game} game @param {string[]} [added] */
function offerSeats(game, added = []) {
  const players = added.filter((player) => !game.players.some((other) => same(player, other)));
  if (!players.length) return;
  ask(t("notSeated", { n: players.length, players: listed(players) }), () => [
    h("p", t("notSeatedHint")),
    button(".primary", t("changeSeats"), () => go("seating")),
    button("", t("keepSeats"), dismiss),
  ]);
}
