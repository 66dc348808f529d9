// The standings and the sheet.

import { h } from "../core/dom.js";
import { nameOf, screensOf } from "../core/kinds.js";
import { canPlay, state } from "../core/state.js";
import { spokenDay, t } from "../core/words.js";
import { chart } from "../parts/chart.js";
import { button, icon, pending } from "../parts/controls.js";
import { remarks } from "../parts/details.js";
import { spreadsheet } from "../parts/download.js";
import { standings } from "../parts/players.js";
import { calls, leftUnplaced, payments } from "../parts/referee.js";
import { cells, marks, openDeal } from "../parts/sheet-rows.js";
import { csv, sheet as sheetOf } from "../referee/play.js";

/** The calls that say why the sheet looks otherwise. */
const CHANGES = ["amended", "undone", "redone", "struck", "inserted", "restated"];

/** @param {Game} game */
export function sheet(game) {
  const answer = sheetOf(game);
  const { data } = answer;
  const amended = state.heard?.calls.some(({ code }) => CHANGES.includes(code));
  return [
    h(
      "h1",
      t("standings"),
      " ",
      h("small", nameOf(game), " · ", t("dealsDone", { n: game.deals_done }), " · ", spokenDay(game.played_on)),
    ),
    (game.note || !game.counts) && h("p.hint", remarks(game)),
    state.place.lapsed === game.seq && h("p.note", { role: "alert" }, t("sheetChanged")),
    amended && calls(game),
    h(
      "div.panel",
      standings(game.kind, game.standings, game.winners),
      leftUnplaced(game),
      screensOf(game.kind).underStandings?.(game),
    ),
    !data && pending(answer),
    data &&
      (data.rows.length > 0 || data.struck) && [
        data.rows.length > 0 && h("div.panel", chart(data)),
        h("h2", t("dealByDeal"), " ", canPlay() && h("small", t("sheetHint"))),
        h(
          "ol.sheet",
          { "aria-label": t("dealByDeal") },
          lines(data)
            .map((line) => h("li", line))
            .reverse(),
        ),
        spreadsheet(
          `${game.kind}-${game.number}.csv`,
          async (separator) => new Blob([csv(game, separator)], { type: "text/csv" }),
        ),
      ],
  ];
}

/** The rows in order, with each struck deal where it stood. @param {Sheet} sheet */
function lines(sheet) {
  const struck = [...(sheet.struck ?? [])];
  const struckBefore = (/** @type {number} */ deal) => {
    const later = struck.findIndex(({ before }) => before > deal);
    return struck
      .splice(0, later < 0 ? struck.length : later)
      .map(({ text, dealer }) =>
        h("div.panel.aside", h("span.told", h("s", text, " ", t("dealt", { dealer })), h("small.tag", t("struck")))),
      );
  };
  const rows = sheet.rows.flatMap((row) => [...struckBefore(row.deal ?? 0), sheetRow(sheet, row)]);
  return [...rows, ...struckBefore(Number.POSITIVE_INFINITY)];
}

/** @param {Sheet} sheet @param {SheetRow} row */
function sheetRow(sheet, row) {
  const finished = row.type === "deal";
  const content = [
    h(
      "span.row",
      row.deal && h("b.number", row.deal),
      h("span.told", row.text, " ", row.dealer && h("small", t("dealt", { dealer: row.dealer })), marks(row)),
      finished && canPlay() && icon("pen"),
    ),
    row.type !== "seating" && cells(sheet.kind, sheet.players, row.scores, row.changes),
  ];
  if (finished) return button(".panel", content, () => openDeal(sheet, row.deal ?? 0));
  return h("div.panel.aside", content, row.type === "open_deal" && payments({ ...row, stakes: undefined }));
}
