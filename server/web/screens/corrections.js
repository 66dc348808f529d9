// Putting things right: seats, hands, misdeals and the game's length.

import { h } from "../core/dom.js";
import { dealOf } from "../core/games.js";
import { draft, leave } from "../core/state.js";
import { t } from "../core/words.js";
import { panel, selectField, stepper } from "../parts/controls.js";
import { enter } from "../parts/entering.js";
import { numberOf, seats } from "../parts/players.js";
import { askFirst } from "../parts/questions.js";
import { foretold, preview, saveBar } from "../parts/referee.js";
import { seated, seatPicker } from "../parts/seating.js";

/** @param {Game} game @param {GameEvent} event @param {string} title @param {string} [hint] */
function askToEnter(game, event, title, hint) {
  const text = () => h("p", hint ?? foretold(preview(game, event)));
  askFirst({ title, text, yes: t("yes"), deal: dealOf(game) }, () => enter(game, event, leave));
}

/** @param {Game} game */
export const askToFinish = (game) => askToEnter(game, { type: "finish" }, t("finishQuestion"));

/** @param {Game} game */
export const askToVoid = (game) => askToEnter(game, { type: "void" }, t("voidQuestion"), t("voidHint"));

/** @param {Game} game */
export const askToExtend = (game) => askToEnter(game, { type: "extend", laps: 1 }, t("extendQuestion"));

/** A form's draft lasts until the deal or the seats change. @param {Game} game */
export const scopeOf = (game) => `${game.id} ${dealOf(game)} ${JSON.stringify(game.players)}`;

/** @param {Game} game */
export function seating(game) {
  const [values, set, saved] = draft("seating", scopeOf(game), { players: game.players, typed: "", dealer: "" });
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : "";
  const same = !dealer && JSON.stringify(players) === JSON.stringify(game.players);
  const dealers = [["", t("dealerAsDue")], ...players.map((player) => [player])];
  return [
    h("h1", t("changeSeats"), " ", h("small", t("seatingHint"))),
    h(
      "div.panel",
      seatPicker(values, set),
      selectField(t("nextDealer"), dealer, dealers, (dealer) => set({ dealer })),
    ),
    saveBar(game, same ? undefined : { type: "seating", players, dealer: dealer || undefined }, { saved }),
  ];
}

/** @param {Game} game @param {Record<string, number>} hands @param {(hands: Record<string, number>) => void} set */
function handSizes(game, hands, set) {
  const sizes = game.players.map((player) => numberOf(hands, player) ?? 0);
  return panel(
    t("cardsInHand"),
    game.players.map((player, seat) => stepper(player, sizes[seat], (size) => set({ ...hands, [player]: size }))),
    h("p.hint", t("cardsInAll", { n: sizes.reduce((sum, size) => sum + size) })),
  );
}

/** @param {Game} game */
export function recount(game) {
  const [{ hands }, set, saved] = draft("recount", `${game.id} ${game.seq}`, { hands: game.hands ?? {} });
  return [
    h("h1", t("recount")),
    handSizes(game, hands, (hands) => set({ hands })),
    saveBar(game, hands === game.hands ? undefined : { type: "recount", hands }, { saved }),
  ];
}

/** A deal with another dealer, or other hands. @param {Game} game */
export function dealOtherwise(game) {
  const usual = { dealer: game.dealer ?? "", hands: /** @type {Record<string, number> | undefined} */ (undefined) };
  const [{ dealer, hands }, set, saved] = draft("dealing", scopeOf(game), usual);
  /** @type {GameEvent} */
  const event = { type: "deal", dealer, hands };
  // Until a size is changed, the dry run tells how this dealer's cards would fall.
  const sizes = hands ?? preview(game, event).data?.game.hands;
  return [
    h("h1", t("dealOtherwise")),
    panel(
      t("whoDeals"),
      seats(game.players, (dealer) => set({ dealer, hands: undefined }), { chosen: dealer }),
    ),
    sizes && handSizes(game, sizes, (hands) => set({ hands })),
    saveBar(game, event, { saved }),
  ];
}
