// A new game: which, who, and by what house rules.

import { call, randomKey, tablePath, troubleOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { accept } from "../core/games.js";
import { draft, go, remember, shownGame, state } from "../core/state.js";
import { cardName, listed, t } from "../core/words.js";
import { COMET, cat, face, STAR_CARDS, SUITS } from "../parts/cards.js";
import { button, numberField, panel, selectField, toggle } from "../parts/controls.js";
import { attempt } from "../parts/questions.js";
import { distinct, seated, seatPicker } from "../parts/seating.js";
import { makeTable } from "./tables.js";

/** @typedef {Record<string, string>} Wishes House rules as typed. An empty one is left to the referee. */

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
  button(`${look}.again`, [t("sameAgain"), " ", h("small.name", `${t(kind)} · ${listed(players)}`)], () =>
    attempt(() => startGame({ kind, players, rules: { ...rules, laps: starting_laps } })),
  );

export function start() {
  const last = shownGame();
  const blank = { kind: last?.kind ?? "komet", players: /** @type {string[]} */ ([]), typed: "" };
  const [values, set, clear] = draft("start", `${state.newest ?? ""}`, blank);
  const { kind } = values;
  const [wishes, wish] = draft(`rules-${kind}`, "", /** @type {Wishes} */ ({}));
  const players = seated(values);
  const rules = rulesOf(wishes);
  const changed = Object.keys(rules).length;
  const begin = () => startGame({ kind, players, rules }).then(clear);
  const choice = (/** @type {Kind} */ value, /** @type {import("../core/dom.js").Child} */ picture) =>
    button(
      ".kind",
      [h("span", { "aria-hidden": true }, picture), h("b", t(value)), " ", h("small", t(`about_${value}`))],
      () => set({ kind: value }),
      {
        "aria-pressed": value === kind,
      },
    );
  return [
    h("h1", state.newest ? t("newGame") : ["Kortbord ", h("small", t("welcome"))]),
    last && sameAgain(last, ""),
    h("div.buttons", choice("komet", face(COMET)), choice("svarteper", cat())),
    panel(t("whoPlays"), h("p.hint", t("whoPlaysHint")), seatPicker(values, set)),
    h(
      "details.panel",
      h("summary", t("houseRules"), changed > 0 && h("small.tag", t("changed", { n: changed }))),
      h("div.stack", kind === "komet" ? kometRules(wishes, wish) : svarteperRules(wishes, wish)),
    ),
    h(
      "div.dock",
      button(
        ".primary.large",
        t("startGame", { game: t(kind) }),
        () => attempt(state.table ? begin : () => makeTable({}, begin)),
        {
          disabled: players.length < 2,
        },
      ),
    ),
  ];
}

/** @param {Wishes} wishes @returns {Rules} */
function rulesOf(wishes) {
  const given = Object.entries(wishes)
    .filter(([, text]) => text)
    .map(([rule, text]) => [rule, /^\d+$/.test(text) ? Number(text) : ({ yes: true, no: false }[text] ?? text)]);
  const stakes = given.filter(([rule]) => STAR_CARDS.includes(`${rule}`));
  const others = given.filter((rule) => !stakes.includes(rule));
  return Object.fromEntries(stakes.length ? [...others, ["stakes", Object.fromEntries(stakes)]] : others);
}

/** @param {Wishes} wishes @param {(changes: Wishes) => void} wish */
const fieldsOf = (wishes, wish) => ({
  /** @param {string} rule @param {import("../core/dom.js").Child} label @param {string | number} placeholder */
  number: (rule, label, placeholder) =>
    numberField(label, wishes[rule] ?? "", (text) => wish({ [rule]: text }), { placeholder }),
  /** @param {"removed" | "pairing" | "first_offer" | "after_out"} rule @param {string[][]} options */
  select: (rule, options) =>
    selectField(t(`rule_${rule}`), wishes[rule] ?? "", options, (text) => wish({ [rule]: text })),
});

/** @param {Wishes} wishes @param {(changes: any) => void} wish */
function kometRules(wishes, wish) {
  const { number } = fieldsOf(wishes, wish);
  return [
    h("div.columns", number("laps", t("rule_laps"), 2), number("starting_chips", t("rule_starting_chips"), 100)),
    h("p.hint", t("rule_stakes")),
    h(
      "div.columns",
      STAR_CARDS.map((card, index) => number(card, face(card, ".tiny"), 5 - index)),
    ),
    toggle(t("rule_comet_after_stop"), Boolean(wishes.comet_after_stop), (on) =>
      wish({ comet_after_stop: on ? "yes" : "" }),
    ),
  ];
}

/** @param {Wishes} wishes @param {(changes: any) => void} wish */
function svarteperRules(wishes, wish) {
  const { number, select } = fieldsOf(wishes, wish);
  const { variant = "" } = wishes;
  const option = (/** @type {import("../core/words.js").Word} */ word) => [word, t(word)];
  const byDeck = ["", t("asTheDeckHasIt")];
  const decks = [["", t("norwegian")], option("joker"), option("old_maid"), option("pictures")];
  // A rule of one deck would be refused with another.
  const setDeck = (/** @type {string} */ variant) => wish({ variant, removed: "", pairing: "", picture_pairs: "" });
  return [
    selectField(t("rule_variant"), variant, decks, setDeck),
    ["", "old_maid"].includes(variant) &&
      select("removed", [byDeck, ...SUITS.flat().map((card) => [card, cardName(card)])]),
    variant === "pictures"
      ? number("picture_pairs", t("rule_picture_pairs"), 15)
      : select("pairing", [byDeck, option("rank_and_colour"), option("rank")]),
    number("laps", t("rule_laps"), t("noSetLength")),
    select("first_offer", [["", t("left_of_dealer")], option("dealer")]),
    select("after_out", [["", t("next_offers")], option("next_draws")]),
    toggle(t("rule_track_draws"), !wishes.track_draws, (on) => wish({ track_draws: on ? "" : "no" })),
  ];
}
