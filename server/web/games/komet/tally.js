// The end of a Komet deal, new or amended: who went out, and what the others held.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { draft } from "../../core/state.js";
import { cardName, listed, t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button, icon } from "../../parts/controls.js";
import { badge, gain, named, numberOf, seats, tiled } from "../../parts/players.js";
import { answer, ask, cancel } from "../../parts/questions.js";
import { foretold, preview, saveBar } from "../../parts/referee.js";
import { kometOf, starCards } from "./star.js";

/**
 * @typedef {object} Tally
 * @property {Record<string, number>} counts 0 for the one who went out.
 * @property {string} holder Empty: the comet was played.
 * @property {Record<string, string>} takers Only those changed in the form. Empty: nobody.
 */

const COUNTS = Array.from({ length: 51 }, (_, index) => index + 1);
/** With more players than this, a hand has one row of buttons, so that the form fits a phone. */
const ROOMY = 3;

/** @param {Game} game @param {GameEvent | undefined} given @returns {Tally} */
function toStartFrom(game, given) {
  if (given?.type !== "tally")
    return { counts: (game.phase === "settling" && game.hands) || {}, holder: "", takers: {} };
  const seated = (/** @type {unknown} */ player) => game.players.includes(`${player}`);
  const takers = Object.entries(given.stakes ?? {}).filter(([, player]) => seated(player));
  const holder = seated(given.comet_holder) ? `${given.comet_holder}` : "";
  return { counts: { ...given.cards_left, [given.winner]: 0 }, holder, takers: Object.fromEntries(takers) };
}

/** @param {Game} game @param {GameEvent} [given] */
export function endOfDeal(game, given) {
  const { stakes_taken: taken, comet_played: cometPlayed } = kometOf(game);
  const deal = dealOf(game);
  const scope = `${game.id} ${deal} ${JSON.stringify(game.players)}${JSON.stringify(given) ?? ""}`;
  const [tally, set] = draft("tally", scope, toStartFrom(game, given));
  const { event, hint } = declared(game, game.players, tally, taken);
  // An ordinary tally keeps every taker that is recorded, so only the table's word can change one.
  const dropped = Object.keys(taken).filter((card) => event && !event.stakes?.[card]);
  const doubt = dropped.map((card) => t("dropsStake", { card: cardName(card), player: taken[card] })).join(" ");
  const row = preview(game, event && doubt ? { ...event, overrule: true } : event).data?.game.last_deal;
  const reminder = row && !cometPlayed && !tally.holder ? `${t("nobodyHoldsComet")} ` : "";
  return [
    h("h1.brief", t("endOf", { deal })),
    fields(game, game.players, tally, set, taken, row?.changes),
    saveBar(game, event, { hint: hint ?? reminder + cardPayments(row), doubt }),
  ];
}

/** @param {SheetRow | null | undefined} row */
const cardPayments = (row) =>
  row?.payments.flatMap(({ reason, text }) => (reason === "cards_left" ? text : [])).join(" ") ?? "";

/** @param {Game} game @param {SheetRow} row @returns {[import("../../core/dom.js").Child, import("../../core/dom.js").Child]} The form and its foot. */
export function amendTally(game, row) {
  const taken = row.stakes_taken ?? {};
  /** @type {Tally} */
  const recorded = { counts: { ...row.cards_left, [row.winner ?? ""]: 0 }, holder: row.comet_holder ?? "", takers: {} };
  const [tally, set] = draft("amend", `${game.id} ${row.deal} ${JSON.stringify([recorded, taken])}`, recorded);
  const { event, hint } = declared(game, row.players, tally, taken);
  const same = JSON.stringify(event) === JSON.stringify(declared(game, row.players, recorded, taken).event);
  const amendment = event && !same ? { ...event, amends: row.deal } : undefined;
  const answer = preview(game, amendment);
  const changes = answer.data?.calls.find(({ code }) => code === "amended")?.changes;
  return [
    fields(game, row.players, tally, set, taken, changes),
    saveBar(game, amendment, { hint: same ? t("amendHint") : (hint ?? foretold(answer)), back: "sheet" }),
  ];
}

/** The form as an event, or what it lacks. @param {Game} game @param {string[]} players @param {Tally} tally @param {Record<string, string>} taken */
function declared(game, players, { counts, holder, takers }, taken) {
  const winner = players.find((player) => numberOf(counts, player) === 0);
  if (!winner) return { hint: t("whoWentOut") };
  const missing = players.filter((player) => numberOf(counts, player) === undefined);
  if (missing.length) return { hint: t("countsMissing", { players: listed(missing) }) };
  const stakes = starCards(game)
    .map((card) => [card, takers[card] ?? taken[card]])
    .filter(([, taker]) => taker);
  /** @type {GameEvent & {type: "tally"}} */
  const event = {
    type: "tally",
    winner,
    cards_left: Object.fromEntries(
      players.filter((player) => player !== winner).map((player) => [player, counts[player]]),
    ),
    comet_holder: holder || undefined,
    stakes: Object.fromEntries(stakes),
  };
  return { event };
}

/**
 * @param {Game} game @param {string[]} players @param {Tally} tally @param {(changes: Partial<Tally>) => void} set
 * @param {Record<string, string>} taken @param {Record<string, number> | null} [changes]
 */
function fields(game, players, { counts, holder, takers }, set, taken, changes) {
  const quick = players.length > ROOMY ? 5 : 6;
  const hand = (/** @type {string} */ player) => {
    const count = numberOf(counts, player);
    const setCount = (/** @type {number} */ count) => {
      // Only one goes out, and not with the comet in hand.
      const others = Object.entries(counts).filter(([, held]) => count || held);
      const keepsComet = count || holder !== player;
      set({ counts: { ...Object.fromEntries(others), [player]: count }, holder: keepsComet ? holder : "" });
    };
    const digit = (/** @type {number} */ n) =>
      button(
        "",
        n,
        answer(() => setCount(n)),
        { "aria-pressed": n === count },
      );
    const askCount = () =>
      ask(t("howManyCards", { player }), () => [h("div.digits", COUNTS.slice(quick).map(digit)), cancel()]);
    const large = (count ?? 0) > quick;
    const mark = () => set({ holder: holder === player ? "" : player });
    return h(
      "div.hand",
      { role: "group", "aria-label": player, class: count === 0 && "out" },
      h("div.row", badge(player), named(player), gain(numberOf(changes, player))),
      button(".went-out", t("out"), () => setCount(0), { "aria-pressed": count === 0 }),
      h(
        "div.digits",
        COUNTS.slice(0, quick).map(digit),
        button("", large ? count : `${quick + 1}+`, askCount, { "aria-pressed": large }),
      ),
      button(".golden", [icon("comet"), h("span", t("comet"))], mark, {
        "aria-pressed": holder === player,
        disabled: count === 0,
      }),
    );
  };
  const stake = (/** @type {string} */ card) => {
    const taker = takers[card] ?? taken[card] ?? "";
    const give = answer((/** @type {string} */ player) => set({ takers: { ...takers, [card]: player } }));
    const choices = () => [
      seats(players, give, { chosen: taker }),
      h(
        "div.buttons",
        cancel(),
        button("", t("nobody"), () => give("")),
      ),
    ];
    const askTaker = () => ask(t("whoTook", { card: cardName(card) }), choices);
    return button("", [face(card, ".tiny"), taker ? tiled(taker) : h("span", "–")], askTaker, {
      class: taker && "taken",
    });
  };
  return [
    h("div.hands", { class: players.length > ROOMY && "packed" }, players.map(hand)),
    h("div.stakes-taken", h("h2.hint", t("stakesTaken")), h("div.takers", starCards(game).map(stake))),
  ];
}
