// Putting things right: seats, hands, misdeals and the game's length.

import { h } from "../core/dom.js";
import { dealOf, isOpen } from "../core/games.js";
import { draft, leave } from "../core/state.js";
import { t } from "../core/words.js";
import { button, panel, selectField, stepper } from "../parts/controls.js";
import { enter } from "../parts/entering.js";
import { numberOf, roster, seats } from "../parts/players.js";
import { answer, ask, askFirst, cancel, message, whenReady } from "../parts/questions.js";
import { foretold, lengthNote, preview, saveBar } from "../parts/referee.js";
import { seated, seatPicker } from "../parts/seating.js";

/** @param {Game} game @param {GameEvent} event @param {string} title @param {string} [hint] */
function askToEnter(game, event, title, hint) {
  const text = () => h("p", hint ?? foretold(preview(game, event)));
  askFirst({ title, text, yes: t("yes"), deal: dealOf(game) }, () => enter(game, event, leave));
}

/** @param {Game} game */
export const askToFinish = (game) => askToEnter(game, { type: "finish" }, t("finishQuestion"));

/** @param {Game} game */
export function askToVoid(game) {
  if (isOpen(game)) return askToEnter(game, { type: "void" }, t("voidQuestion"), t("voidHint"));
  ask(t("misdeal"), () => message(t("nothingToVoid", { deal: dealOf(game), dealer: game.dealer })));
}

/** In the middle of a lap, "one more" may only finish that lap, so a whole one is offered too. @param {Game} game */
export function askToExtend(game) {
  const left = (/** @type {Game | undefined} */ game) =>
    game?.deals_total && game.phase !== "finished" ? game.deals_total - game.deals_done : 0;
  const leftWith = (/** @type {number} */ laps) => left(preview(game, { type: "extend", laps }).data?.game);
  const extend = (/** @type {number} */ laps) => answer(() => enter(game, { type: "extend", laps }, leave));
  const body = () => {
    const [now, one, two] = [left(game), leftWith(1), leftWith(2)];
    const note = lengthNote(preview(game, { type: "extend", laps: 1 }));
    if (one > 0 && one - now < two - one) {
      return [
        note,
        h("p", t("midLap", { n: one })),
        button(".primary", t("restAndLap", { n: two }), extend(2)),
        button("", t("restOfLap", { n: one }), extend(1)),
        cancel(),
      ];
    }
    return [
      note,
      one > 0 && h("p", t("dealsThenLeft", { n: one })),
      h("div.buttons", cancel(), button(".primary", t("yes"), extend(1))),
    ];
  };
  whenReady(() => ask(t("extendQuestion"), body, { deal: dealOf(game) }));
}

/** A form's draft lasts until the deal or the seats change. @param {Game} game */
export const scopeOf = (game) => `${game.id} ${dealOf(game)} ${JSON.stringify(game.players)}`;

/** @param {Game} game */
export function seating(game) {
  const [values, set] = draft("seating", scopeOf(game), { players: game.players, typed: "", dealer: "" });
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : "";
  const same = !dealer && JSON.stringify(players) === JSON.stringify(game.players);
  const dealers = [["", t("dealerAsDue")], ...players.map((player) => [player])];
  return [
    h("h1", t("changeSeats"), " ", h("small", t("seatingHint"))),
    h(
      "div.panel",
      seatPicker(values, set, roster()),
      selectField(t("nextDealer"), dealer, dealers, (dealer) => set({ dealer })),
    ),
    saveBar(game, same ? undefined : { type: "seating", players, dealer: dealer || undefined }),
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
  const [{ hands }, set] = draft("recount", `${game.id} ${game.seq}`, { hands: game.hands ?? {} });
  return [
    h("h1", t("recount")),
    handSizes(game, hands, (hands) => set({ hands })),
    saveBar(game, hands === game.hands ? undefined : { type: "recount", hands }),
  ];
}

/** A deal with another dealer, or other hands. @param {Game} game */
export function dealOtherwise(game) {
  const usual = { dealer: game.dealer ?? "", hands: /** @type {Record<string, number> | undefined} */ (undefined) };
  const [{ dealer, hands }, set] = draft("dealing", scopeOf(game), usual);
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
    saveBar(game, event),
  ];
}
