// The table's standings over a period.

import { h } from "../core/dom.js";
import { described, kinds, screensOf } from "../core/kinds.js";
import { ANY_VISIT, draft, go, state } from "../core/state.js";
import { t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { button, options, panel } from "../parts/controls.js";
import { spreadsheet } from "../parts/download.js";
import { named } from "../parts/players.js";
import { answerFor, askedFor, PERIODS, periodPicker, seasonChoice, summary } from "./period.js";
import { records } from "./records.js";

/** @param {string} player */
const open = (player) => () => go("player", { player });

/** @param {AllTime} all */
const hasChips = (all) => kinds().some((kind) => described(kind).has_chips && screensOf(kind).allTime(all).rows.length);

export function season() {
  const [chosen, set] = seasonChoice();
  const [{ order }, setOrder] = draft("order", "", { order: "wins" }, ANY_VISIT);
  const answer = answerFor("standings", chosen, { order });
  const { data } = answer;
  const orders = /** @type {[string, string][]} */ ([
    ["wins", t("byWins")],
    ["net_chips", t("byChips")],
  ]);
  return [
    h("h1", t("season"), " ", h("small", state.table?.name)),
    periodPicker(PERIODS, chosen, set, answer.typo),
    summary(answer),
    data &&
      data.games > 0 && [
        hasChips(data) && options(t("place"), orders, order, (order) => setOrder({ order })),
        records(data, (player, label) => button(".plain", label, open(player))),
        h("p.hint", t("seasonHint")),
        spreadsheet("kortbord-standings.csv", (separator) => keeper.csv({ ...askedFor(chosen), order, separator })),
      ],
    data &&
      data.guests.length > 0 &&
      panel(
        t("guests"),
        h(
          "div.pills",
          data.guests.map((guest) => button(".pill", named(guest), open(guest))),
        ),
      ),
  ];
}
