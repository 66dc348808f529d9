// Choosing among a table's games: by a period, by dates, or one by one.

import { h } from "../core/dom.js";
import { nameOf } from "../core/kinds.js";
import { ANY_VISIT, draft, state } from "../core/state.js";
import { listed, spokenDay, t } from "../core/words.js";
import { keeper } from "../keeping/index.js";
import { ownSeason } from "../keeping/on-phone.js";
import { button, options, pending, textField, toggle } from "../parts/controls.js";
import { typoIn } from "../parts/details.js";

/** @typedef {"game" | "tonight" | "week" | "year" | "all" | "dates" | "games"} Scope */
/** @typedef {{scope: Scope, since: string, until: string, games: number[], pages: number}} Chosen */
/** @typedef {import("../keeping/index.js").Asked} Asked */
/** @typedef {import("../core/refusal.js").Trouble} Trouble */

/** @type {Scope[]} */
export const PERIODS = ["tonight", "week", "year", "all", "dates", "games"];

/** @param {Scope} scope @returns {Chosen} */
export const choosing = (scope) => ({ scope, since: "", until: "", games: [], pages: 1 });

/** The standings and a player's page share theirs. */
export const seasonChoice = () => draft("season", `${state.table?.id}`, choosing("all"), ANY_VISIT);

/** Undefined while no game is chosen. @param {Chosen} chosen @returns {Asked | undefined} */
export function askedFor({ scope, since, until, games }) {
  if (scope === "dates") return { since: since.trim() || undefined, until: until.trim() || undefined };
  if (scope === "games") return games.length ? { games: games.join() } : undefined;
  return scope === "game" ? {} : { period: scope };
}

/**
 * The phone reads what was typed before anyone else is asked, so a date that is half written costs no request.
 * @template {keyof import("../keeping/index.js").Seasons} R
 * @param {R} route @param {Chosen} chosen @param {Asked} more
 * @returns {import("../keeping/index.js").Answer<import("../keeping/index.js").Seasons[R]> & {typo?: Trouble}}
 */
export function answerFor(route, chosen, more) {
  const asked = askedFor(chosen);
  if (!asked) return { problem: { status: 0, code: "none", detail: t("chooseGames") } };
  const all = { ...asked, ...more };
  const { since, until, chip_value } = all;
  const typo = ownSeason("settlement", { since, until, chip_value }, [], "typed").problem;
  if (typo) return { typo };
  // It has what waits too, and needs no server.
  return chosen.scope === "game" && state.held ? ownSeason(route, all, [state.held]) : keeper.season(route, all);
}

/** @param {Scope[]} scopes @param {Chosen} chosen @param {(changes: Partial<Chosen>) => void} set @param {Trouble} [typo] */
export function periodPicker(scopes, chosen, set, typo) {
  const day = (/** @type {"since" | "until"} */ name) =>
    textField(t(name), chosen[name], (text) => set({ [name]: text }), {
      placeholder: t("dayExample"),
      "aria-invalid": typo?.field === name,
    });
  return [
    options(
      t("games"),
      scopes.map((scope) => [scope, t(`period_${scope}`)]),
      chosen.scope,
      (scope) => set({ scope }),
    ),
    chosen.scope === "dates" && [h("div.columns", day("since"), day("until")), typoIn(typo, "since", "until")],
    chosen.scope === "games" && gamePicker(chosen, set),
  ];
}

/** @param {Chosen} chosen @param {(changes: Partial<Chosen>) => void} set */
function gamePicker({ games, pages }, set) {
  const answer = keeper.games(pages);
  if (!answer.data) return pending(answer);
  const line = (/** @type {number} */ number, /** @type {import("../core/dom.js").Child} */ label) =>
    toggle(label, games.includes(number), (on) =>
      set({ games: on ? [...games, number] : games.filter((other) => other !== number) }),
    );
  const offered = answer.data.games.filter(({ counts }) => counts);
  const gone = games.filter((chosen) => !offered.some(({ number }) => number === chosen));
  return h(
    "div.panel",
    gone.map((number) => line(number, t("unlistedGame", { number }))),
    offered.map(({ number, kind, rules, played_on, players }) =>
      line(
        number,
        h(
          "span",
          `${number}. ${nameOf({ kind, rules })}, ${spokenDay(played_on)} `,
          h("small.clamped", listed(players)),
        ),
      ),
    ),
    answer.data.next !== null && button("", t("olderGames"), () => set({ pages: pages + 1 })),
  );
}

/** Which games an answer is about, or why there is none. @param {import("../keeping/index.js").Answer<{summary: string}> & {typo?: Trouble}} answer */
export const summary = (answer) => [
  answer.partial && h("p.note", t("partialHistory")),
  answer.data
    ? h("p.summary", { role: "status", "aria-label": t("games") }, answer.data.summary)
    : !answer.typo && pending(answer),
];
