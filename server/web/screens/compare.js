// Both sides of a game whose log has moved on, deal by deal, and what the table can do about it.

import { h } from "../core/dom.js";
import { screensOf } from "../core/kinds.js";
import { ALONE, ANY_VISIT, draft, go, leave, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, panel, pending, toggle } from "../parts/controls.js";
import { balances } from "../parts/players.js";
import { askFirst, askGravely, attempt } from "../parts/questions.js";
import { describe } from "../referee/advice.js";
import { drop, isGone, keepApart, planFor, settle } from "../referee/dispute.js";

/** @typedef {import("../referee/dispute.js").Dispute} Dispute */
/** @typedef {import("../referee/dispute.js").Placed} Placed */
/** @typedef {import("../referee/dispute.js").Wish} Wish */
/** @typedef {(placed: Placed, wish: Wish) => void} SetWish */

/** @param {Dispute} dispute */
export function compare(dispute) {
  const { held, own, line, shared } = dispute;
  const [wishes, set] = draft(
    "compare",
    `${held.id} ${own[0]?.key}`,
    /** @type {Record<string, Wish>} */ ({}),
    ANY_VISIT,
  );
  /** @type {SetWish} */
  const wish = ({ index }, more) => set({ [own[index].key]: { ...wishes[own[index].key], ...more } });
  const rewriting = state.place.screen === "rewrite" ? state.place.entry : undefined;
  const answer = planFor(dispute, wishes, rewriting);
  const plan = answer.data;
  if (!plan) return [h("h1", t("notRecorded")), pending(answer)];

  const rewritten = plan.own.find(({ index, can_rewrite }) => index === rewriting && can_rewrite);
  if (rewritten) {
    const { shown } = rewritten;
    state.rewrite = (event) =>
      wish(rewritten, {
        choice: wishes[own[rewritten.index].key]?.choice ?? "enter",
        instead: [...shown.slice(0, -1), event],
      });
    return screensOf(plan.game.kind).dealEnd(plan.game, shown[shown.length - 1]);
  }

  const theirs = [
    ...plan.undone.map(([deal, event]) => ({ deal, text: t("takenBack", { entry: describe(event) }) })),
    ...plan.theirs.map(([deal, event]) => ({ deal, text: describe(event) })),
  ];
  const deals = [...new Set([...theirs, ...plan.own].map(({ deal }) => deal))].sort((one, other) => one - other);
  const sides = (/** @type {number} */ deal) => {
    const [there, here] = [theirs.filter((it) => it.deal === deal), plan.own.filter((it) => it.deal === deal)];
    const side = (/** @type {string} */ title, /** @type {import("../core/dom.js").Child[]} */ lines) => [
      h("h3", title),
      h("ul.side", { "aria-label": title }, lines.length ? lines : h("li.hint", t("nothingHere"))),
    ];
    return panel(
      t("deal", { deal }),
      side(
        t(ALONE ? "inOtherTab" : "onServer"),
        there.map(({ text }) => h("li", text)),
      ),
      side(
        t("onThisPhone"),
        here.map((placed) => h("li", ownEntry(placed, wish, isGone(dispute)))),
      ),
    );
  };
  const overtaken = shared < line.length && !isGone(dispute);
  const why = isGone(dispute) ? t("gameGone") : held.refusal?.detail;
  return [
    h("h1", t(overtaken ? "overtaken" : "notRecorded"), " ", h("small", t("compareHint"))),
    why && h("p.note", { role: "alert" }, why),
    deals.map(sides),
    !isGone(dispute) && panel(t("afterSaving"), balances(plan.game)),
    waysOn(dispute, plan.own),
  ];
}

/** @param {Placed} placed */
function textOf({ shown, is_undo }) {
  const entry = shown.map((event) => describe(event, false)).join(". ");
  return is_undo ? t("takenBack", { entry }) : entry;
}

/** @param {Placed} placed @param {SetWish} wish @param {boolean} fixed */
function ownEntry(placed, wish, fixed) {
  const { fit, known, choice, problem, remedy, deal } = placed;
  const text = textOf(placed);
  if (fixed || fit === "covered") return text;
  if (fit === "too_late") return [text, h("small", t(known ? "alreadyThere" : "tooLate"))];
  const option = (/** @type {Placed["choice"]} */ value, /** @type {string} */ label) =>
    button("", label, () => wish(placed, { choice: value }), { "aria-pressed": value === choice });
  const isLap = remedy?.[0].type === "extend" && placed.shown[0].type !== "extend";
  return [
    fit === "rival"
      ? [
          h("b", text),
          known && h("small", t("alreadyThere")),
          h(
            "div.buttons",
            { role: "group", "aria-label": t("deal", { deal }) },
            option("leave_out", t(known ? "sameDeal" : "theirsCounts")),
            !known && option("enter", t("oursCounts")),
            option("new_deal", t("anotherDeal")),
          ),
        ]
      : [
          toggle(text, choice !== "leave_out", (on) => wish(placed, { choice: on ? "enter" : "leave_out" })),
          known ? h("small", t("alreadyThere")) : fit === "late" && h("small", t("lateEntry", { deal })),
        ],
    problem && h("p.refusal", { role: "alert" }, problem.detail),
    choice !== "leave_out" &&
      (remedy || placed.can_rewrite) &&
      h(
        "div.buttons",
        placed.can_rewrite && button("", t("change"), () => go("rewrite", { entry: placed.index })),
        remedy && button("", t(isLap ? "oneMoreLap" : "overrule"), () => wish(placed, { instead: remedy })),
      ),
  ];
}

/** @param {Dispute} dispute @param {Placed[]} placed */
function waysOn(dispute, placed) {
  const done = (/** @type {() => unknown} */ act) => async () => {
    act();
    leave();
  };
  const lost = placed.filter(({ choice, known, fit }) => choice === "leave_out" && !known && fit !== "covered");
  const enters = placed.some(({ choice }) => choice !== "leave_out");
  const stuck = placed.some(({ problem }) => problem);
  const save = () => attempt(done(() => settle(dispute, placed)));
  const list = () => [
    h("p", t("leaveOutHint")),
    h(
      "ul.side",
      lost.map((it) => h("li", textOf(it))),
    ),
  ];
  const askToSave = () =>
    askFirst({ title: t("leaveOutQuestion", { n: lost.length }), text: list, yes: t("yes"), look: ".danger" }, save);
  const askToKeep = () =>
    askFirst({ title: t("keepApartQuestion"), text: () => h("p", t("keepApartHint")), yes: t("yes") }, () =>
      attempt(done(() => keepApart(dispute))),
    );
  const askToDrop = () =>
    askGravely(
      t("dropQuestion"),
      t("dropHint"),
      t("drop"),
      done(() => drop(dispute)),
    );
  const label = enters || lost.length ? "save" : dispute.own.length ? "ok" : "tryAgain";
  return [
    h(
      "div.buttons",
      dispute.held.remote && button("", t("keepApart"), askToKeep),
      button(".grave", t("dropAll"), askToDrop),
    ),
    !isGone(dispute) &&
      h(
        "div.dock",
        { "data-testid": "dock" },
        stuck && h("p.verdict.refusal", t("mendFirst")),
        button(".primary.large", t(label), lost.length ? askToSave : save, { disabled: stuck }),
      ),
  ];
}
