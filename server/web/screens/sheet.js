// The standings and the sheet, and one deal of it.

import { h } from "../core/dom.js";
import { described, screensOf } from "../core/kinds.js";
import { canPlay, go, state } from "../core/state.js";
import { figure, t } from "../core/words.js";
import { chart } from "../parts/chart.js";
import { button, icon, panel, pending } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { gain, numberOf, standings, tiled } from "../parts/players.js";
import { attempt } from "../parts/questions.js";
import { calls, leftUnplaced, payments } from "../parts/referee.js";
import { csv, sheet as sheetOf, standingsAfter } from "../referee/play.js";

/** @param {Game} game */
export function sheet(game) {
  const answer = sheetOf(game);
  const { data } = answer;
  const spreadsheet = (/** @type {string} */ label, /** @type {"comma" | "semicolon"} */ separator) => {
    const file = () => new Blob([csv(game, separator)], { type: "text/csv" });
    return button("", label, () => attempt(async () => download(file(), `${game.kind}-${game.number}.csv`)));
  };
  const amended = state.heard?.calls.some(({ code }) => code === "amended" || code === "undone");
  return [
    h("h1", t("standings"), " ", h("small", described(game.kind).name, " · ", t("dealsDone", { n: game.deals_done }))),
    amended && calls(game),
    h(
      "div.panel",
      standings(game.kind, game.standings, game.winners),
      leftUnplaced(game),
      screensOf(game.kind).underStandings?.(game),
    ),
    !data && pending(answer),
    data &&
      data.rows.length > 0 && [
        h("div.panel", chart(data)),
        h("h2", t("dealByDeal"), " ", canPlay() && h("small", t("sheetHint"))),
        h("ol.sheet", data.rows.map((row) => h("li", sheetRow(data, row))).reverse()),
        panel(
          t("spreadsheet"),
          h("div.buttons", spreadsheet(t("csvComma"), "comma"), spreadsheet(t("csvSemicolon"), "semicolon")),
        ),
      ],
  ];
}

/** @param {SheetRow} row */
const marks = (row) => [row.amended && h("small.tag", t("amended")), row.overruled && h("small.tag", t("overruled"))];

/** @param {Sheet} sheet @param {SheetRow} row */
function sheetRow(sheet, row) {
  const cell = (/** @type {string} */ player) => {
    const score = numberOf(row.scores, player);
    return h(
      "span.cell",
      tiled(player),
      " ",
      h("b", score === undefined ? "–" : figure(score)),
      " ",
      gain(numberOf(row.changes, player)),
    );
  };
  const finished = row.type === "deal";
  const content = [
    h(
      "span.row",
      row.deal && h("b.number", row.deal),
      h("span.told", row.text, " ", row.dealer && h("small", t("dealt", { dealer: row.dealer })), marks(row)),
      finished && canPlay() && icon("pen"),
    ),
    row.type !== "seating" && h("span.cells", { class: sheet.kind }, sheet.players.map(cell)),
  ];
  if (finished) return button(".panel", content, () => go("deal", { deal: row.deal ?? undefined }));
  return h("div.panel.aside", content, row.type === "open_deal" && payments({ ...row, stakes: undefined }));
}

/** A finished deal: ready to amend, with why each chip moved and the standings after it. @param {Game} game */
export function oneDeal(game) {
  const { deal } = state.place;
  const answer = sheetOf(game);
  const row = answer.data?.rows.find((row) => row.type === "deal" && row.deal === deal);
  if (!row) return answer.data ? sheet(game) : [h("h1", t("deal", { deal })), pending(answer)];
  const after = standingsAfter(game, deal ?? 0);
  const [form, foot] = canPlay() ? screensOf(game.kind).amend(game, row) : [];
  return [
    h("h1", t("deal", { deal }), marks(row), " ", h("small", row.text, " ", t("dealt", { dealer: row.dealer }))),
    form,
    row.payments.length > 0 && panel(t("asRecorded"), payments(row)),
    panel(t("standingsAfter", { deal }), after.data ? standings(game.kind, after.data.standings) : pending(after)),
    foot,
  ];
}
