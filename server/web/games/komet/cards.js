// Komet with every card as it falls.

import { h } from "../../core/dom.js";
import { draft } from "../../core/state.js";
import { signed, t } from "../../core/words.js";
import { deck, face, stakesLine } from "../../parts/cards.js";
import { button } from "../../parts/controls.js";
import { enter } from "../../parts/entering.js";
import { badge, balances, handOf, seats } from "../../parts/players.js";
import { calls, paidForCards, result } from "../../parts/referee.js";
import { reassign } from "./claims.js";
import { COMET, kometOf } from "./star.js";

/**
 * The deck, where a played card bears its player's mark, and a tap gives it to another.
 * @param {Game} game @param {string} picked @param {(card: string) => void} pick For the other cards.
 */
function markedDeck(game, picked, pick) {
  const { played_by = {} } = kometOf(game);
  const mark = (/** @type {string} */ card) => {
    const player = played_by[card];
    return (
      player && [
        h("span.veil", { "data-testid": "veil" }),
        badge(player),
        h("span.unseen", { "data-testid": "played-by" }, player),
      ]
    );
  };
  const tap = (/** @type {string} */ card) => (played_by[card] ? reassign(game, card, played_by[card]) : pick(card));
  return deck([], [picked], tap, { special: COMET, mark });
}

/** The whole result lies under the deck, so this much of it goes beside the seats. @param {SheetRow} row */
function inBrief(row) {
  const paid = paidForCards(row).map(({ from, chips }) => `${from}\u00a0${signed(-chips)}`);
  return `${row.text} ${paid.join(", ")}.`;
}

/** @param {Game} game */
export function cardByCard(game) {
  const komet = kometOf(game);
  const [picked, pick, clear] = draft("lead", `${game.id} ${game.seq}`, { card: "", player: "" });
  const leader = komet.leader ?? komet.first_leader;
  const play = (/** @type {string} */ player, /** @type {string} */ card) => {
    clear();
    enter(game, { type: "play", player, card: card || undefined });
  };
  const tapSeat = (/** @type {string} */ player) =>
    leader && !picked.card ? pick({ player: player === picked.player ? "" : player }) : play(player, picked.card);
  const tapCard = (/** @type {string} */ card) =>
    leader && picked.player ? play(picked.player, card) : pick({ card: card === picked.card ? "" : card });
  const card = picked.card || komet.due;
  const last = result(game);
  const hint = card ? t("whoPlayed") : `${t("leads", { player: leader })} ${t("leadHint")}`;
  const paid = last && !card && game.last_deal && `${inBrief(game.last_deal)} ${t("leads", { player: leader })}`;
  return [
    markedDeck(game, picked.card, tapCard),
    h(
      "div.dock.tall",
      { "data-testid": "dock" },
      h(
        "div.turn",
        card &&
          h("div.due", { role: "group", "aria-label": t("theDueCard") }, face(card, card === COMET ? ".golden" : "")),
        calls(game, paid || hint),
        komet.due && button("", t("nobodyHasIt"), () => enter(game, { type: "stop" })),
      ),
      seats(game.players, tapSeat, {
        look: ".tight",
        chosen: leader ? picked.player : "",
        next: leader,
        note: handOf(game),
        // While a sequence runs, a seat means the same from one tap to the next.
        repeats: card ? `${game.deals_done} ${card.slice(-1)}` : undefined,
      }),
    ),
    last,
    stakesLine(t("onStar"), komet.stakes),
    balances(game),
  ];
}
