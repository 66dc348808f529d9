// A new game: which, who, and by what house rules.

import { h } from "../core/dom.js";
import { described, kinds, screensOf } from "../core/kinds.js";
import { distinct } from "../core/names.js";
import { draft, go, mayBeCleared, remember, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, panel } from "../parts/controls.js";
import { outOfRange, rulesForm, rulesOf } from "../parts/house-rules.js";
import { attempt, whenReady } from "../parts/questions.js";
import { seated, seatPicker } from "../parts/seating.js";

const REMEMBERED_NAMES = 24;

/** Makes a table first, if there is none. @param {NewGame} game @param {() => void} [started] */
function startGame(game, started) {
  whenReady(
    (later) => {
      const begin = async () => {
        const players = distinct(game.players);
        later.startGame(`${state.table?.id}`, { ...game, players });
        remember({ names: distinct([...players, ...state.names]).slice(0, REMEMBERED_NAMES) });
        started?.();
        go("table", { game: undefined }, "replaceState");
      };
      attempt(state.table ? begin : () => later.makeTable({}, begin), "start");
    },
    () => !state.glimpse,
  );
}

/** @param {Game} game @param {string} look */
export const sameAgain = ({ kind, players, rules, starting_laps }, look) =>
  button(`${look}.again`, [t("sameAgain"), " ", h("small.name", `${described(kind).name} · ${listed(players)}`)], () =>
    startGame({ kind, players, rules: { ...rules, laps: starting_laps } }),
  );

export function start() {
  const last = state.game;
  const blank = { kind: last?.kind ?? kinds()[0], players: /** @type {string[]} */ ([]), typed: "" };
  const [values, set, clear] = draft("start", `${state.newest ?? ""}`, blank);
  const { kind } = values;
  const [wishes, wish] = draft(`rules-${kind}`, "", /** @type {Record<string, string>} */ ({}));
  const players = seated(values);
  const rules = rulesOf(kind, wishes);
  const changed = Object.keys(rules).length;
  const refusal = outOfRange(kind, wishes);
  const choice = (/** @type {Kind} */ value) =>
    button(
      ".kind",
      [
        h("span", { "aria-hidden": true }, screensOf(value).picture()),
        h("b", described(value).name),
        " ",
        h("small", described(value).about),
      ],
      () => set({ kind: value }),
      {
        "aria-pressed": value === kind,
      },
    );
  return [
    h("h1", state.newest ? t("newGame") : ["Kortbord ", h("small", t("welcome"))]),
    mayBeCleared() && !state.tables.length && h("p.note", t("mayBeCleared")),
    last && sameAgain(last, ""),
    h("div.buttons", kinds().map(choice)),
    panel(t("whoPlays"), h("p.hint", t("whoPlaysHint")), seatPicker(values, set)),
    h(
      "details.panel",
      h("summary", t("houseRules"), changed > 0 && h("small.tag", t("changed", { n: changed }))),
      h("div.stack", rulesForm(kind, wishes, wish)),
    ),
    h(
      "div.dock",
      refusal && h("p.verdict.refusal", { role: "alert" }, refusal),
      button(
        ".primary.large",
        t("startGame", { game: described(kind).name }),
        () => startGame({ kind, players, rules }, clear),
        {
          disabled: players.length < 2 || Boolean(refusal),
        },
      ),
    ),
  ];
}
