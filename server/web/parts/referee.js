// What the referee says: where the game is, its calls, a deal's result, and what an entry would do.

import { h } from "../core/dom.js";
import { dealOf, isOpen } from "../core/games.js";
import { screensOf } from "../core/kinds.js";
import { later } from "../core/later.js";
import { leave, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { stakesLine } from "./cards.js";
import { button } from "./controls.js";
import { enter, isHeld, isTrial, overruling } from "./entering.js";
import { askFirst } from "./questions.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** "Deal 3 of 10, Cia deals and pays 15". @param {Game} game @param {Child} [aside] */
export function heading(game, aside) {
  const deal = dealOf(game);
  const total = game.deals_total;
  return h(
    "div.heading",
    h(
      "h1",
      total && deal <= total ? t("dealOf", { deal, total }) : t("deal", { deal }),
      " ",
      h("small", screensOf(game.kind).dealing(game)),
    ),
    aside,
  );
}

/** The latest calls. @param {Game} game @param {string} [otherwise] */
export function calls(game, otherwise = "") {
  // The heading and the result show these.
  const told = isOpen(game) ? ["dealt"] : ["dealt", "deal_over", "payment", "stake_taken", "game_over"];
  const heard = state.heard?.game === game.id ? state.heard.calls.filter(({ code }) => !told.includes(code)) : [];
  const text = heard.map((call) => call.text).join(" ");
  return h(
    "p.calls",
    { role: "status", "aria-label": t("calls"), class: !text && (otherwise ? "idle" : "silent") },
    h("span", text || otherwise),
  );
}

/** What was paid for the cards left in hand. @param {SheetRow} row */
export const paidForCards = (row) => row.payments.filter(({ reason }) => reason === "cards_left");

/** Each payment with its reason, and what stays on the star. @param {SheetRow} row */
export function payments(row, starLabel = t("leftOnStar")) {
  const last = paidForCards(row);
  const earlier = row.payments.filter((payment) => !last.includes(payment));
  return [
    last.length > 0 &&
      h(
        "ul.payments",
        last.map(({ text }) => h("li", text)),
      ),
    earlier.length > 0 && h("p.hint", earlier.map(({ text }) => text).join(" ")),
    starLabel && row.stakes && stakesLine(starLabel, row.stakes),
  ];
}

/** The last deal's result, until the next deal has begun. @param {Game} game */
export function result(game) {
  const row = game.last_deal;
  if (!row || isOpen(game)) return undefined;
  return h(
    "section.panel.result",
    { "aria-label": t("result") },
    h("h2", screensOf(game.kind).resultMark?.(), h("span", h("small", t("deal", { deal: row.deal })), " ", row.text)),
    // While the game goes on, the star itself is on the screen.
    payments(row, game.phase === "finished" ? undefined : ""),
  );
}

/** Why someone at the top of the standings is not among the winners. @param {Game} game */
export function leftUnplaced({ standings, winners }) {
  const best = standings.find(({ player }) => winners.includes(player))?.rank ?? 0;
  const passed = standings.filter(({ player, rank }) => rank <= best && !winners.includes(player));
  const gone = passed.filter(({ seated }) => !seated).map(({ player }) => player);
  return [
    gone.length > 0 && h("p.hint", t("leftUnplaced", { players: listed(gone) })),
    passed.length > gone.length && h("p.hint", t("onlyPlayersWin")),
  ];
}

/** A dry run, once the referee has come. @param {Game} game @param {Entered | undefined} event */
export const preview = (game, event) => (event && later && isHeld(game) ? later.preview(game, event) : {});

/** The calls on how long the game goes on. They must not be missed among the others. @param {Call} call */
const isAboutLength = ({ code }) => ["reopened", "resized", "end_score_dropped"].includes(code);

/** A dry run's calls, which by themselves would read as if it were done. @param {{data?: Update}} answer */
export function foretold({ data }) {
  const told = data?.calls.filter((call) => !isAboutLength(call)).map((call) => call.text);
  return told && t("foretold", { calls: told.join(" ") });
}

/** What a dry run would do to the game's length. @param {{data?: Update}} answer */
export function lengthNote({ data }) {
  const told = data?.calls.filter(isAboutLength).map((call) => call.text) ?? [];
  return told.length > 0 && h("p.note", { role: "status" }, t("foretold", { calls: told.join(" ") }));
}

/** Whether `after` has a deal more than `game`, and it is the one that another phone has just entered. @param {Game} game @param {Game} after */
function isJustEntered(game, after) {
  const heard = state.held?.heard;
  return heard?.seq === game.seq && later?.isJustEntered({ game, after, age_ms: Date.now() - heard.at });
}

/** Enters `event`, after a question if it looks like one that is entered already. @param {Game} game @param {Entered} event @param {() => void} then */
export function saveUnlessRepeated(game, event, then) {
  const act = () => enter(game, event, then);
  const { data } = preview(game, event);
  const repeat = data?.calls.find(({ code }) => /^(repeated_|same_as_last_deal)/.test(code))?.text;
  const why = data && isJustEntered(game, data.game) ? t("justEntered", { deal: game.deals_done }) : repeat;
  if (!why || isTrial(game)) return act();
  askFirst({ title: t("againQuestion"), text: () => h("p", why), yes: t("enterAnyway") }, act);
}

/**
 * The foot of a form: what the referee would say to `event`, and the button that enters it.
 * @param {Game} game @param {Entered | undefined} event Undefined until the form is complete.
 * @param {{hint?: string, doubt?: string, remedy?: Child, back?: string, stays?: boolean, saved?: () => unknown}} [options] `doubt` says
 * what else only an overrule can do. `remedy` stands under a refusal. `back` is the screen to return to, unless
 * the form `stays` for the next entry.
 */
export function saveBar(game, event, { hint, doubt, remedy, back, stays, saved } = {}) {
  const answer = preview(game, event);
  const { problem } = answer;
  const refusal = [problem?.detail, event && doubt].filter(Boolean).join(" ");
  const save = (/** @type {Entered} */ event) =>
    saveUnlessRepeated(game, event, () => {
      if (!stays) leave(back);
      saved?.();
    });
  // It stands where Save does, so a tap from habit must not be enough.
  const askToOverrule = () =>
    askFirst(
      { title: t("overruleQuestion"), text: () => h("p", refusal), yes: t("yes") },
      () => event && save(overruling(event)),
    );
  return h(
    "div.dock",
    { class: !event && "idle", "data-testid": "dock" },
    h(
      "p.verdict",
      {
        role: "status",
        "aria-label": t("verdict"),
        class: refusal && "refusal",
        "data-tone": refusal ? "refusal" : undefined,
      },
      refusal || h("span.clamped", hint || foretold(answer)),
    ),
    remedy,
    lengthNote(answer),
    h(
      "div.buttons",
      button("", t("cancel"), () => leave(back)),
      refusal && (!problem || problem.can_overrule)
        ? button(".overrule", t("overrule"), askToOverrule, { key: "overrule" })
        : button(".primary", t("save"), () => event && save(event), { disabled: !event || Boolean(refusal) }),
    ),
  );
}
