// The end of a Komet deal, new or amended: who went out, and what the others held.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { draft } from "../../core/state.js";
import { cardName, listed, t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button, icon, panel } from "../../parts/controls.js";
import { badge, gain, named, numberOf, seats } from "../../parts/players.js";
import { answer, ask, cancel } from "../../parts/questions.js";
import { foretold, payments, preview, saveBar } from "../../parts/referee.js";
import { kometOf, starCards } from "./star.js";

/**
 * @typedef {object} Tally
 * @property {Record<string, number>} counts 0 for the one who went out.
 * @property {string} holder Empty: the comet was played.
 * @property {Record<string, string>} takers Only those changed in the form. Empty: nobody.
 */

const QUICK_COUNTS = [1, 2, 3, 4, 5, 6];
const LARGER_COUNTS = Array.from({ length: 45 }, (_, index) => index + 7);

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
  const [tally, set, saved] = draft("tally", scope, toStartFrom(game, given));
  const { event, hint } = declared(game, game.players, tally, taken);
  // An ordinary tally keeps every taker that is recorded, so only the table's word can change one.
  const contradicts = Object.keys(taken).some((card) => event && event.stakes?.[card] !== taken[card]);
  if (event && contradicts) event.overrule = true;
  const row = preview(game, event).data?.game.last_deal;
  const reminder = row && !cometPlayed && !tally.holder ? `${t("nobodyHoldsComet")} ` : "";
  return [
    h("h1", t("endOf", { deal }), " ", h("small", t("tallyHint"))),
    fields(game, game.players, tally, set, taken, row?.changes),
    row && panel(t("willBePaid"), payments(row)),
    saveBar(game, event, { hint: contradicts ? t("changesRecord") : (hint ?? reminder + cardPayments(row)), saved }),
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
  const [tally, set, clear] = draft("amend", `${game.id} ${row.deal} ${JSON.stringify([recorded, taken])}`, recorded);
  const { event, hint } = declared(game, row.players, tally, taken);
  const same = JSON.stringify(event) === JSON.stringify(declared(game, row.players, recorded, taken).event);
  const amendment = event && !same ? { ...event, amends: row.deal } : undefined;
  const answer = preview(game, amendment);
  const changes = answer.data?.calls.find(({ code }) => code === "amended")?.changes;
  return [
    fields(game, row.players, tally, set, taken, changes),
    saveBar(game, amendment, { hint: same ? t("amendHint") : (hint ?? foretold(answer)), back: "sheet", saved: clear }),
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
      ask(t("howManyCards", { player }), () => [h("div.digits", LARGER_COUNTS.map(digit)), cancel()]);
    const large = LARGER_COUNTS.includes(count ?? 0);
    return h(
      "div.hand",
      { role: "group", "aria-label": player, class: count === 0 && "out" },
      h(
        "div.row",
        badge(player),
        named(player),
        gain(numberOf(changes, player)),
        button(".golden", [icon("comet"), t("comet")], () => set({ holder: holder === player ? "" : player }), {
          "aria-pressed": holder === player,
          disabled: count === 0,
        }),
        button("", t("out"), () => setCount(0), { "aria-pressed": count === 0 }),
      ),
      h("div.digits", QUICK_COUNTS.map(digit), button("", large ? count : "7+", askCount, { "aria-pressed": large })),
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
    return button("", [face(card, ".tiny"), named(taker || "–")], askTaker, { class: taker && "taken" });
  };
  return [
    h("div.panel.hands", players.map(hand)),
    panel(t("stakesTaken"), h("div.takers", starCards(game).map(stake))),
  ];
}
