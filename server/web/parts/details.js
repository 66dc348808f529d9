// A game's date, its note, and whether it counts: as fields, and as a line.

import { h } from "../core/dom.js";
import { spokenDay, t } from "../core/words.js";
import { textField, toggle } from "./controls.js";

/** @typedef {{played_on: string, note: string, counts: boolean}} Details As typed. */

/** A refusal, if it is about one of these fields. @param {{detail: string, field?: string | null} | undefined} typo @param {string[]} fields */
export const typoIn = (typo, ...fields) =>
  fields.includes(`${typo?.field}`) && h("p.hint.refusal", { role: "alert" }, typo?.detail);

/**
 * @param {Details} values @param {(changes: Partial<Details>) => void} set
 * @param {{data?: Game, problem?: {detail: string, field?: string | null}}} read What the referee makes of them.
 */
export function detailFields({ played_on, note, counts }, set, { data, problem }) {
  return [
    textField(t("playedOn"), played_on, (played_on) => set({ played_on }), {
      placeholder: t("today"),
      "aria-invalid": problem?.field === "played_on",
    }),
    typoIn(problem, "played_on") ||
      h("p.hint", { role: "status" }, data ? spokenDay(data.played_on, "full") : t("dayHint")),
    textField(t("note"), note, (note) => set({ note }), { "aria-invalid": problem?.field === "note" }),
    typoIn(problem, "note"),
    toggle(t("counts"), counts, (counts) => set({ counts })),
  ];
}

/** @param {Game | GameSummary} game */
export const remarks = ({ note, counts }) => [
  note && h("span.name", { "data-testid": "name" }, note),
  !counts && h("small.tag", t("leftOut")),
];
