// Chips from one player to another.

import { h } from "../../core/dom.js";
import { draft } from "../../core/state.js";
import { t } from "../../core/words.js";
import { numberField, panel, textField } from "../../parts/controls.js";
import { seats } from "../../parts/players.js";
import { saveBar } from "../../parts/referee.js";
import { scopeOf } from "../../screens/corrections.js";

/** @param {Game} game */
export function transfer(game) {
  const [{ from, to, chips, reason }, set, saved] = draft("transfer", scopeOf(game), {
    from: "",
    to: "",
    chips: "1",
    reason: "",
  });
  /** @type {GameEvent} */
  const event = { type: "transfer", from, to, chips: Number(chips), reason: reason.trim() || undefined };
  return [
    h("h1", t("moveChips")),
    panel(
      t("from"),
      seats(game.players, (from) => set({ from }), { chosen: from }),
    ),
    panel(
      t("to"),
      seats(game.players, (to) => set({ to }), { chosen: to }),
    ),
    h(
      "div.panel",
      numberField(t("chips"), chips, (chips) => set({ chips })),
      textField(t("reason"), reason, (reason) => set({ reason }), { maxlength: 200 }),
    ),
    saveBar(game, from && to && Number(chips) ? event : undefined, { saved }),
  ];
}
