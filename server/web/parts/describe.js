// An entry in a few words. The referee words only what it has accepted. A mend gives no deal's number, since
// other mends may have changed it: the heading above it does.

import { cardName, listed, t } from "../core/words.js";

/** @param {GameEvent} event @param {boolean} [saysAmends] @returns {string} */
export function describe(event, saysAmends = true) {
  /** @type {Record<string, any>} */
  const facts = { ...event };
  const pairs = (/** @type {object} */ map, /** @type {(pair: [string, any]) => string} */ say) =>
    Object.entries(map ?? {}).map(say);
  const isMend = event.type === "insert" || event.type === "restate";
  const details = [
    ...pairs(facts.cards_left ?? (event.type === "recount" ? facts.hands : {}), ([player, n]) => `${player} ${n}`),
    ...(facts.comet_holder ? [t("entry_comet_held", { player: facts.comet_holder })] : []),
    ...pairs(facts.stakes, ([card, player]) => `${cardName(card)}: ${player}`),
    ...(isMend && facts.dealer ? [t("entry_deal", facts)] : []),
    ...(isMend && facts.players ? [listed(facts.players)] : []),
  ];
  facts.card = facts.card ? cardName(facts.card) : t("theDueCard");
  facts.players &&= listed(facts.players);
  const text = t(`entry_${event.type}`, facts) + (details.length ? ` (${details.join(isMend ? "; " : ", ")})` : "");
  if (facts.result) return `${text}: ${describe(facts.result)}`;
  return facts.amends && saysAmends ? t("entry_amend", { entry: text }) : text;
}
