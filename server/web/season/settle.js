// Settling up: who pays whom, and how that comes about.

import { h } from "../core/dom.js";
import { ANY_VISIT, draft, state } from "../core/state.js";
import { signed, t } from "../core/words.js";
import { options, panel, textField } from "../parts/controls.js";
import { typoIn } from "../parts/details.js";
import { named } from "../parts/players.js";
import { copyButtons } from "../sharing/copy.js";
import { answerFor, choosing, PERIODS, periodPicker, summary } from "./period.js";
import { figures } from "./records.js";

export function settleUp() {
  const isOneGame = Boolean(state.place.thisGame && state.held);
  const [chosen, set] = draft("settle", `${isOneGame}`, choosing(isOneGame ? "game" : "tonight"));
  // A table keeps to its stakes from week to week.
  const [terms, setTerms] = draft("terms", `${state.table?.id}`, { value: "", leftover: "split" }, ANY_VISIT);
  const answer = answerFor("settlement", chosen, {
    chip_value: terms.value.trim() || undefined,
    leftover: terms.leftover,
  });
  const { data, typo } = answer;
  const rules = /** @type {[string, string][]} */ ([
    ["split", t("leftover_split")],
    ["winner", t("leftover_winner")],
  ]);
  return [
    h("h1", t("settleUp")),
    periodPicker(isOneGame ? ["game", ...PERIODS] : PERIODS, chosen, set, typo),
    textField(t("chipValue"), terms.value, (value) => setTerms({ value }), {
      inputmode: "decimal",
      placeholder: t("chipValueHint"),
      "aria-invalid": typo?.field === "chip_value",
    }),
    typoIn(typo, "chip_value"),
    summary(answer),
    data &&
      data.games.length > 0 && [
        data.payments.length > 0 &&
          h(
            "ul.felt.debts",
            { "aria-label": t("settleUp") },
            data.payments.map(({ text }) => h("li", text)),
          ),
        copyButtons(t("settleUp"), "text", data.text),
        panel(
          t("howItAddsUp"),
          balances(data),
          data.remarks.map((remark) => h("p.hint", remark)),
          h("h3", t("leftOnStar")),
          options(t("leftOnStar"), rules, terms.leftover, (leftover) => setTerms({ leftover })),
        ),
        h("textarea", { value: data.text, readonly: true, rows: 4, "aria-label": t("asText") }),
      ],
  ];
}

/** @param {Settlement} settlement */
function balances({ players }) {
  const columns = /** @type {const} */ (["net", "share", "chips"]);
  return figures(
    [t("player"), t("column_played"), t("column_share"), t("column_in_all")],
    players.map((it) => [named(it.player), signed(it.net), signed(it.share), h("b", signed(it.chips))]),
    { sum: [t("sum"), ...columns.map((column) => signed(players.reduce((sum, it) => sum + it[column], 0)))] },
  );
}
