// The Svarteper table: just who lost, or every draw and pair.

import { call, fetched } from "../core/api.js";
import { h } from "../core/dom.js";
import { enter, outlook } from "../core/outbox.js";
import { draft, go, leave } from "../core/state.js";
import { t } from "../core/words.js";
import { cat, deck } from "../parts/cards.js";
import { button, textField } from "../parts/controls.js";
import { badge, handOf, scoreOf, seats } from "../parts/players.js";
import { askFirst } from "../parts/questions.js";
import { calls, foretold, heading, preview, result, saveBar } from "../parts/referee.js";
import { askToFinish } from "./corrections.js";

/** @typedef {import("../core/dom.js").Child} Child */

const MOST_CATS = 5;

/** @param {Game} game @param {boolean} refereed @param {Child} modeButton */
export function svarteperTable(game, refereed, modeButton) {
  const { open, sameDeal } = outlook(game);
  if (refereed && !(game.phase === "settling" && sameDeal)) return [heading(game, modeButton), drawsAndPairs(game)];
  return [
    heading(game, modeButton),
    h("h2.call-out", t("whoLost")),
    losers(game),
    result(game),
    calls(game),
    h(
      "div.buttons",
      game.rules.variant !== "pictures" && button(".plain", t("isPair"), () => go("pair")),
      !open && game.deals_done > 0 && button(".plain", t("finishGame"), () => askToFinish(game)),
    ),
  ];
}

/** The way to the end from a refereed deal. @param {Game} game */
export const whoLost = (game) => [h("h1", t("whoLost")), losers(game), button("", t("cancel"), () => leave())];

/** @param {Game} game */
function losers(game) {
  const { deal, open, sameDeal } = outlook(game);
  const text = (/** @type {string} */ player) => [
    h("div.portrait", badge(player), cat()),
    game.ended_by_itself && !open && sameDeal && h("p.note", t("endedByItself", { last: game.deals_done, deal })),
  ];
  const lose = (/** @type {string} */ player) =>
    askFirst(
      { title: t("lostQuestion", { player }), text: () => text(player), yes: t("yes"), look: ".primary.large", deal },
      () => {
        enter(game, { type: "loser", player });
        leave();
      },
    );
  const cats = (/** @type {string} */ player) => {
    const n = scoreOf(game, player);
    const marks = n > MOST_CATS ? [cat(), `× ${n}`] : Array.from({ length: n }, cat);
    return h("span.cats", { role: "img", "aria-label": t("lossCount", { n }) }, marks);
  };
  return seats(game.players, lose, { look: ".large", note: cats });
}

/** @param {Game} game @param {SheetRow} row @returns {[Child, Child]} The form and its foot. */
export function amendLoser(game, row) {
  const [{ player }, set, clear] = draft("amend", `${game.id} ${row.deal} ${row.loser}`, { player: row.loser ?? "" });
  /** @type {GameEvent | undefined} */
  const event = player === row.loser ? undefined : { type: "loser", player, amends: row.deal };
  const hint = event ? foretold(preview(game, event)) : t("amendHint");
  return [
    [h("h2", t("whoLost")), seats(row.players, (player) => set({ player }), { chosen: player })],
    saveBar(game, event, { hint, back: "sheet", saved: clear }),
  ];
}

/** A third card starts a new pair. @param {string[]} cards @param {string} card */
const pickOfTwo = (cards, card) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...(cards.length < 2 ? cards : []), card];

/** @param {Game} game @param {string[]} cards */
function checkPair(game, [first, second]) {
  const path = `/games/${game.id}/pair-check?first=${first}&second=${second}`;
  const load = () => /** @type {Promise<PairCheck>} */ (call("GET", path));
  const { data, problem } = second ? fetched("pair", path, "", load) : {};
  const look = data && (data.pair ? "yes" : "refusal");
  return h("p.calls", { role: "status", class: look }, data?.text ?? problem?.detail ?? t("checkHint"));
}

/** @param {Game} game */
export function pairChecker(game) {
  const [{ cards }, set] = draft("check", game.id, { cards: /** @type {string[]} */ ([]) });
  return [
    h("h1", t("isPair")),
    deck([game.rules.removed ?? ""], cards, (card) => set({ cards: pickOfTwo(cards, card) })),
    h(
      "div.dock",
      checkPair(game, cards),
      button("", t("back"), () => leave()),
    ),
  ];
}

/** @param {Game} game */
function drawsAndPairs(game) {
  const { drawer, offerer, other_draw: other, on_table, pairs_left } = /** @type {SvarteperState} */ (game.svarteper);
  const { deal, open, settled, sameDeal, events } = outlook(game);
  const nothing = { cards: /** @type {string[]} */ ([]), player: "", picture: "" };
  const [picked, set, clear] = draft("pair", `${game.id} ${deal}`, nothing);
  const pictures = game.rules.variant === "pictures";
  const lay = (/** @type {string} */ player, /** @type {string[] | undefined} */ cards) => {
    clear();
    enter(game, { type: "pair", player, cards });
  };
  const pick = (/** @type {string} */ player, /** @type {string[]} */ cards) =>
    player && cards.length === 2 ? lay(player, cards) : set({ player, cards });
  const picture = picked.picture.trim();
  const tapSeat = (/** @type {string} */ player) =>
    pictures
      ? lay(player, picture ? [picture, picture] : undefined)
      : pick(player === picked.player ? "" : player, picked.cards);
  const sent = events.flatMap((event) => (event.type === "pair" && event.cards) || []);
  const gone = [game.rules.removed ?? "", ...(sameDeal ? [...on_table, ...sent] : [])];
  const due = settled && drawer ? t("drawsFrom", { drawer, offerer }) : t(open ? "nextDraw" : "firstDraw");
  return [
    result(game),
    pictures
      ? textField(t("pictureName"), picked.picture, (picture) => set({ picture }))
      : h(
          "div.foremost",
          deck(gone, picked.cards, (card) => pick(picked.player, pickOfTwo(picked.cards, card))),
        ),
    sameDeal &&
      h(
        "p.hint",
        t("pairsLeft", { n: pairs_left }),
        pictures && on_table.length > 0 && ` · ${[...new Set(on_table)].join(", ")}`,
      ),
    h(
      "div.buttons",
      other &&
        button("", t("drawsFrom", { ...other }), () =>
          enter(game, { type: "draw", player: other.drawer, from: other.offerer }),
        ),
      drawer && button("", t("otherDraw"), () => go("draw")),
      button("", t("endOfDeal"), () => go("end", { deal })),
    ),
    h(
      "div.dock.tall",
      picked.cards.length === 2 ? checkPair(game, picked.cards) : calls(game, t(pictures ? "pictureHint" : "pairHint")),
      seats(game.players, tapSeat, { look: ".tight", chosen: picked.player, note: handOf(game) }),
      game.rules.track_draws && button(".primary.draw", due, () => enter(game, { type: "draw" })),
    ),
  ];
}
