// The end of a Komet deal, new or on the sheet: who went out, and what the others held.

import { h } from "../../core/dom.js";
import { dealOf } from "../../core/games.js";
import { draft, leave } from "../../core/state.js";
import { cardName, listed, t } from "../../core/words.js";
import { face } from "../../parts/cards.js";
import { button, icon } from "../../parts/controls.js";
import { enter, isTrial, overruling } from "../../parts/entering.js";
import { badge, gain, named, numberOf, roster, seats, tiled } from "../../parts/players.js";
import { answer, ask, cancel } from "../../parts/questions.js";
import { paidForCards, preview, saveBar } from "../../parts/referee.js";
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
  const suggestions = !isTrial(game) && preview(game, event).problem?.suggestions;
  const row = preview(game, event && doubt ? overruling(event) : event).data?.game.last_deal;
  const reminder = row && !cometPlayed && !tally.holder ? `${t("nobodyHoldsComet")} ` : "";
  const paid = row ? paidForCards(row).map(({ text }) => text) : [];
  return [
    h("h1.brief", t("endOf", { deal })),
    fields(game, game.players, tally, set, taken, row?.changes),
    saveBar(game, event, {
      hint: hint ?? reminder + paid.join(" "),
      doubt,
      remedy: suggestions && suspects(game, suggestions),
    }),
  ];
}

/** The cards of which one may have been entered for the wrong player. @param {Game} game @param {NonNullable<Problem["suggestions"]>} suggestions */
function suspects(game, suggestions) {
  const moves = suggestions.flatMap((event) => (event.type === "reassign" ? event : []));
  const offer = (/** @type {typeof moves[number]} */ move) =>
    button(".square", face(move.card, ".tiny"), () => {
      const endsDeal = preview(game, move).data?.game.deals_done !== game.deals_done;
      enter(game, move, () => endsDeal && leave());
    });
  return [...new Set(moves.map(({ player }) => player))].map((player) =>
    h(
      "div.pills.suspects",
      h("b", t("reallyPlayed", { player })),
      moves.filter((move) => move.player === player).map(offer),
    ),
  );
}

/** @type {import("../../core/kinds.js").GameScreens["resultForm"]} */
export function tallyForm(game, players, row) {
  const taken = row?.stakes_taken ?? {};
  const counts = row ? { ...row.cards_left, [row.winner ?? ""]: 0 } : {};
  /** @type {Tally} */
  const recorded = { counts, holder: row?.comet_holder ?? "", takers: {} };
  const [typed, set] = draft("amend", `${game.id} ${row?.deal} ${JSON.stringify([recorded, taken])}`, recorded);
  // Someone who is taken out of the deal leaves the comet and their stakes behind.
  const ifThere = (/** @type {string} */ player) => (players.includes(player) ? player : "");
  const takers = Object.entries({ ...taken, ...typed.takers }).map(([card, player]) => [card, ifThere(player)]);
  const tally = { ...typed, holder: ifThere(typed.holder), takers: Object.fromEntries(takers) };
  const { event, hint } = declared(game, players, tally, taken);
  return {
    event,
    hint,
    same: JSON.stringify(event) === JSON.stringify(declared(game, players, recorded, taken).event),
    fields: (changes) => fields(game, players, tally, set, taken, changes),
  };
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
  // A mend may name someone who is new to the game.
  const everyone = [...new Set([...roster(), ...players])];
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
      h("div.row", badge(player, everyone), named(player), gain(numberOf(changes, player))),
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
    h(
      "div.stakes-taken",
      h("h2.hint", t("stakesTaken")),
      h("div.takers", { role: "group", "aria-label": t("stakesTaken") }, starCards(game).map(stake)),
    ),
  ];
}
