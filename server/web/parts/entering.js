// From a tap to an entry: the referee hears it at once, and a refusal is put to the table.

import { troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { dealOf } from "../core/games.js";
import { later } from "../core/later.js";
import { state } from "../core/state.js";
import { t } from "../core/words.js";
import { button } from "./controls.js";
import { answer, ask, askFirst, dismiss, message, whenReady } from "./questions.js";

/** @param {Game} game */
const isTrial = (game) => game.id === later?.TRIAL;

/** Whether the phone can answer for `game` itself yet. @param {Game} game */
export const isHeld = (game) => isTrial(game) || (state.held?.id === game.id && Boolean(state.game));

/** @param {Game} game As it was on the screen. @param {GameEvent} event @param {() => void} [then] Once it is entered. */
export function enter(game, event, then = () => {}) {
  if (isTrial(game)) {
    state.rewrite(event);
    return then();
  }
  whenReady(
    (later) => {
      const now = state.game;
      if (
        now?.id !== game.id ||
        now.deals_done !== game.deals_done ||
        (now.seq !== game.seq && event.type === "undo")
      ) {
        return ask(t("overtaken"), () => message(t("dealOvertaken", { deal: dealOf(game) })));
      }
      if (now.seq !== game.seq) {
        const text = () => h("p", t("meanwhile", { entry: now.undo?.text ?? t("entry_undo") }));
        return askFirst({ title: t("overtaken"), text, yes: t("enterAnyway") }, () => enter(now, event, then));
      }
      try {
        later.record(game, event);
        then();
      } catch (error) {
        const { detail, can_overrule } = troubleOf(error);
        const overrule = answer(() => enter(game, /** @type {GameEvent} */ ({ ...event, overrule: true }), then));
        const body = () => [
          h("p", detail),
          button(".primary", t("ok"), dismiss),
          can_overrule && button("", t("overrule"), overrule),
        ];
        ask(t("notRecorded"), body, { high: true });
      }
    },
    () => Boolean(state.held),
  );
}
