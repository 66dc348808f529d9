// An entry in a few words. The referee words only what it has accepted. A mend gives no deal's number, since
// other mends may have changed it: the heading above it does.

import { cardName, figure, listed, t } from "../core/words.js";

/** Whether a field has a number for each player. @param {any} field */
const isCounts = (field) => field?.constructor === Object && Object.values(field).every(Number.isInteger);

/** @param {GameEvent} event @param {boolean} [saysAmends] @returns {string} */
export function describe(event, saysAmends = true) {
  /** @type {Record<string, any>} */
  const facts = { ...event };
  const pairs = (/** @type {object} */ map, /** @type {(pair: [string, any]) => string} */ say) =>
    Object.entries(map ?? {}).map(say);
  const isMend = event.type === "insert" || event.type === "restate";
  const details = [
    ...pairs(
      event.type === "deal" ? {} : Object.values(facts).find(isCounts),
      ([player, n]) => `${player} ${figure(n)}`,
    ),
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
