// Svarteper with every draw and pair, and the check of whether two cards pair.

import { h } from "../../core/dom.js";
import { isOpen } from "../../core/games.js";
import { later } from "../../core/later.js";
import { draft, go, leave } from "../../core/state.js";
import { t } from "../../core/words.js";
import { deck } from "../../parts/cards.js";
import { button, panel, textField } from "../../parts/controls.js";
import { enter, isHeld } from "../../parts/entering.js";
import { handOf, seats } from "../../parts/players.js";
import { calls, result, saveBar } from "../../parts/referee.js";

/** A third card starts a new pair. @param {string[]} cards @param {string} card */
const pickOfTwo = (cards, card) =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...(cards.length < 2 ? cards : []), card];

/** @param {Game} game @param {string[]} cards */
function checkPair(game, cards) {
  const { data, problem } = cards.length === 2 && later && isHeld(game) ? later.pairCheck(game, cards) : {};
  const look = data && (data.pair ? "yes" : "refusal");
  return h(
    "p.calls",
    { role: "status", "aria-label": t("calls"), class: look, "data-tone": look },
    data?.text ?? problem?.detail ?? t("checkHint"),
  );
}

/** @param {Game} game */
const hasJoker = (game) => ({ joker: game.svarteper?.odd_cards.includes("JOKER") });

/** @param {Game} game */
export function pairChecker(game) {
  const [{ cards }, set] = draft("check", game.id, { cards: /** @type {string[]} */ ([]) });
  return [
    h("h1", t("isPair")),
    deck([game.rules.removed ?? ""], cards, (card) => set({ cards: pickOfTwo(cards, card) }), hasJoker(game)),
    h(
      "div.dock",
      { "data-testid": "dock" },
      checkPair(game, cards),
      button("", t("back"), () => leave()),
    ),
  ];
}

/** @param {Game} game */
export function drawsAndPairs(game) {
  const { drawer, offerer, other_draw: other, on_table, pairs_left } = /** @type {SvarteperState} */ (game.svarteper);
  const nothing = { cards: /** @type {string[]} */ ([]), player: "", picture: "" };
  const [picked, set, clear] = draft("pair", `${game.id} ${game.seq}`, nothing);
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
  const gone = [game.rules.removed ?? "", ...on_table];
  const due = drawer ? t("drawsFrom", { drawer, offerer }) : t(isOpen(game) ? "nextDraw" : "firstDraw");
  const last = result(game);
  const hint = [last && game.last_deal?.text, t(pictures ? "pictureHint" : "pairHint")].filter(Boolean).join(" ");
  return [
    pictures
      ? textField(t("pictureName"), picked.picture, (picture) => set({ picture }))
      : deck(gone, picked.cards, (card) => pick(picked.player, pickOfTwo(picked.cards, card)), hasJoker(game)),
    h(
      "div.dock.tall",
      { "data-testid": "dock" },
      h(
        "div.turn",
        picked.cards.length === 2 ? checkPair(game, picked.cards) : calls(game, hint),
        game.rules.track_draws && button(".primary.draw", due, () => enter(game, { type: "draw" })),
      ),
      seats(game.players, tapSeat, { look: ".tight", chosen: picked.player, note: handOf(game) }),
    ),
    last,
    h(
      "div.buttons",
      other &&
        button("", t("drawsFrom", { ...other }), () =>
          enter(game, { type: "draw", player: other.drawer, from: other.offerer }),
        ),
      drawer && button("", t("otherDraw"), () => go("draw")),
    ),
    h(
      "p.hint",
      t("pairsLeft", { n: pairs_left }),
      pictures && on_table.length > 0 && ` · ${[...new Set(on_table)].join(", ")}`,
    ),
  ];
}

/** @param {Game} game */
export function otherDraw(game) {
  const [{ player, from }, set] = draft("draw", `${game.id} ${game.seq}`, { player: "", from: "" });
  return [
    h("h1", t("otherDraw")),
    panel(
      t("whoDraws"),
      seats(game.players, (player) => set({ player }), { chosen: player }),
    ),
    panel(
      t("from"),
      seats(game.players, (from) => set({ from }), { chosen: from }),
    ),
    saveBar(game, player && from ? { type: "draw", player, from } : undefined),
  ];
}
