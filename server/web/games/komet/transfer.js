// Chips from one player to another.

import { h } from "../../core/dom.js";
import { draft } from "../../core/state.js";
import { t } from "../../core/words.js";
import { numberField, panel, textField, wholeNumber } from "../../parts/controls.js";
import { seats } from "../../parts/players.js";
import { saveBar } from "../../parts/referee.js";
import { scopeOf } from "../../screens/corrections.js";

/** @param {Game} game */
export function transfer(game) {
  const [{ from, to, chips, reason }, set] = draft("transfer", scopeOf(game), {
    from: "",
    to: "",
    chips: "1",
    reason: "",
  });
  /** @type {GameEvent} */
  const event = { type: "transfer", from, to, chips: wholeNumber(chips), reason: reason.trim() || undefined };
  const hint = event.chips ? undefined : t("wholeChips");
  const gone = game.standings.filter(({ seated }) => !seated).map(({ player }) => player);
  const note = (/** @type {string} */ player) => gone.includes(player) && h("small", t("hasLeft"));
  const players = [...game.players, ...gone];
  return [
    h("h1", t("moveChips")),
    panel(
      t("from"),
      seats(players, (from) => set({ from }), { chosen: from, note }),
    ),
    panel(
      t("to"),
      seats(players, (to) => set({ to }), { chosen: to, note }),
    ),
    h(
      "div.panel",
      numberField(t("chips"), chips, (chips) => set({ chips })),
      textField(t("reason"), reason, (reason) => set({ reason }), { maxlength: 200 }),
    ),
    saveBar(game, from && to && event.chips ? event : undefined, { hint }),
  ];
}
