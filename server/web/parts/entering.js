// From a tap to an entry: the referee hears it at once, and a refusal is put to the table.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { dealOf } from "../core/games.js";
import { later } from "../core/later.js";
import { state } from "../core/state.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";
import { answer, ask, askFirst, dismiss, message, whenReady } from "./questions.js";

const MENDS = ["strike", "insert", "restate"];

/** Whether a waiting entry is being rewritten, rather than a new one made. @param {Game} game */
export const isTrial = (game) => game.id === later?.TRIAL;

/** Whether the phone can answer for `game` itself yet. @param {Game} game */
export const isHeld = (game) => isTrial(game) || (state.held?.id === game.id && Boolean(state.game));

/** @param {unknown} error @param {() => void} [overrule] */
function tellRefusal(error, overrule) {
  const { detail, can_overrule } = troubleOf(error);
  const body = () => [
    h("p", detail),
    button(".primary", t("ok"), dismiss),
    can_overrule && overrule && button("", t("overrule"), answer(overrule)),
  ];
  ask(t("notRecorded"), body, { high: true });
}

/**
 * Acts on the game as it was on the screen, or asks first if it has changed.
 * @param {Game} game @param {(rest: NonNullable<typeof later>, game: Game) => void} act @param {boolean} [exactly] It makes no sense after any change.
 */
function unlessOvertaken(game, act, exactly) {
  const check = (/** @type {NonNullable<typeof later>} */ rest) => {
    const now = state.game;
    if (now?.id !== game.id || now.deals_done !== game.deals_done || (now.seq !== game.seq && exactly))
      return ask(t("overtaken"), () => message(t("dealOvertaken", { deal: dealOf(game) })));
    if (now.seq === game.seq) return act(rest, game);
    const text = () => h("p", t("meanwhile", { entry: now.undo?.text ?? t("undo") }));
    askFirst({ title: t("overtaken"), text, yes: t("enterAnyway") }, () => unlessOvertaken(now, act));
  };
  whenReady(check, () => Boolean(state.held));
}

/** The same, on the table's word. A mend has that in its result, if it has one. @template {Entered} E @param {E} event @returns {E} */
export function overruling(event) {
  if (event.type === "line") return { ...event, text: `${event.text} --overrule` };
  if (!MENDS.includes(event.type)) return { ...event, overrule: true };
  return "result" in event && event.result ? { ...event, result: { ...event.result, overrule: true } } : event;
}

/** @param {Game} game As it was on the screen. @param {Entered} event @param {() => void} [then] Once it is entered. */
export function enter(game, event, then = () => {}) {
  if (isTrial(game) && event.type !== "line") {
    state.rewrite(event);
    return then();
  }
  unlessOvertaken(
    game,
    (later, game) => {
      try {
        later.record(game, event);
        then();
      } catch (error) {
        tellRefusal(error, () => enter(game, overruling(event), then));
      }
    },
    ["undo", "redo", "line", "withdraw", ...MENDS].includes(event.type),
  );
}
