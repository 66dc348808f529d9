// One finished deal: ready to amend, with why each chip moved and the standings after it.

import { h } from "../core/dom.js";
import { screensOf } from "../core/kinds.js";
import { canPlay, go, state } from "../core/state.js";
import { t } from "../core/words.js";
import { button, panel, pending } from "../parts/controls.js";
import { standings } from "../parts/players.js";
import { payments, preview, saveBar } from "../parts/referee.js";
import { dealsOf, marks, openDeal, stampOf } from "../parts/sheet-rows.js";
import { sheet as sheetOf, standingsAfter } from "../referee/play.js";
import { mending } from "./mends.js";
import { sheet } from "./sheet.js";

const MENDS = /** @type {const} */ (["strike", "insert", "restate"]);

/** @param {Game} game */
export function oneDeal(game) {
  const { deal = 0, stamp, mend } = state.place;
  const answer = sheetOf(game);
  const { data } = answer;
  if (!data) return [h("h1", t("deal", { deal })), pending(answer)];
  if (stamp !== stampOf(data, deal)) {
    go("sheet", { lapsed: game.seq }, "replaceState");
    return sheet(game);
  }
  if (mend && canPlay()) return mending(game, data, deal, mend);
  const row = dealsOf(data)[deal - 1];
  if (!row) return sheet(game);
  const after = standingsAfter(game, deal);
  const [form, foot] = canPlay() ? amendment(game, row) : [];
  const ways = MENDS.map((mend) => button("", t(`mend_${mend}`), () => openDeal(data, deal, { mend })));
  return [
    h("h1", t("deal", { deal }), marks(row), " ", h("small", row.text, " ", t("dealt", { dealer: row.dealer }))),
    canPlay() && h("div.buttons.mends", ways),
    form,
    row.payments.length > 0 && panel(t("asRecorded"), payments(row)),
    panel(t("standingsAfter", { deal }), after.data ? standings(game.kind, after.data.standings) : pending(after)),
    foot,
  ];
}

/** The form and its foot. @param {Game} game @param {SheetRow} row */
function amendment(game, row) {
  const { event, hint, same, fields } = screensOf(game.kind).resultForm(game, row.players, row);
  const amending = event && !same ? { ...event, amends: row.deal } : undefined;
  const changes = preview(game, amending).data?.calls.find(({ code }) => code === "amended")?.changes;
  const lacking = same ? t("amendHint") : hint;
  return [fields(changes), saveBar(game, amending, { hint: amending ? undefined : lacking, back: "sheet" })];
}
