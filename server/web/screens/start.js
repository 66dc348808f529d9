// A new game: which, who, and by what house rules.

import { call, randomKey, tablePath, troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { accept } from "../core/games.js";
import { described, kinds, screensOf } from "../core/kinds.js";
import { distinct, learnNames } from "../core/names.js";
import { draft, go, remember, shownGame, state } from "../core/state.js";
import { listed, t } from "../core/words.js";
import { button, panel } from "../parts/controls.js";
import { outOfRange, rulesForm, rulesOf } from "../parts/house-rules.js";
import { attempt } from "../parts/questions.js";
import { seated, seatPicker } from "../parts/seating.js";
import { makeTable } from "./tables.js";

const REMEMBERED_NAMES = 24;

/** @param {NewGame} body */
async function startGame(body) {
  const post = (/** @type {string} */ key) =>
    call("POST", tablePath("/games"), { body, headers: { "Idempotency-Key": key } });
  // With a key made from the game before, a retry or a second phone asking for the same game gets the same one.
  /** @type {Game} */
  const game = await post(`after-${state.newest}`).catch((error) => {
    if (!["key_reused", "not_found"].includes(troubleOf(error).code)) throw error;
    return post(randomKey());
  });
  remember({ names: distinct([...game.players, ...state.names]).slice(0, REMEMBERED_NAMES) });
  accept({ game, calls: [] });
  go("table", { game: undefined }, "replaceState");
}

/** @param {Game} game @param {string} look */
export const sameAgain = ({ kind, players, rules, starting_laps }, look) =>
  button(`${look}.again`, [t("sameAgain"), " ", h("small.name", `${described(kind).name} · ${listed(players)}`)], () =>
    attempt(() => startGame({ kind, players, rules: { ...rules, laps: starting_laps } })),
  );

export function start() {
  const last = shownGame();
  const blank = { kind: last?.kind ?? kinds()[0], players: /** @type {string[]} */ ([]), typed: "" };
  const [values, set, clear] = draft("start", `${state.newest ?? ""}`, blank);
  const { kind } = values;
  const [wishes, wish] = draft(`rules-${kind}`, "", /** @type {Record<string, string>} */ ({}));
  const players = seated(values);
  const rules = rulesOf(kind, wishes);
  const changed = Object.keys(rules).length;
  const refusal = outOfRange(kind, wishes);
  const begin = async () => {
    await learnNames(players);
    await startGame({ kind, players: distinct(players), rules });
    clear();
  };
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
        () => attempt(state.table ? begin : () => makeTable({}, begin)),
        {
          disabled: players.length < 2 || Boolean(refusal),
        },
      ),
    ),
  ];
}
