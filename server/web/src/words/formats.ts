// Lists, days, numbers and cards, as the language writes them.

import { computed } from "@preact/signals-core";
import { language, t, type Word } from "./words.ts";

const locale = computed(() => (language.value === "en" ? "en-GB" : language.value));
const lists = computed(() => new Intl.ListFormat(locale.value));

export const listed = (names: string[]): string => lists.value.format(names);

/** A browser takes a moment to load its rules for lists and plurals. This spares the first tap that. */
export const warmUp = (): void => void [listed([]), t("cards", { n: 1 })];

/** `day` is such as `2026-07-12`. */
export const spokenDay = (day: string, dateStyle: "medium" | "full" = "medium"): string =>
  new Date(day).toLocaleDateString(locale.value, { dateStyle, timeZone: "UTC" });

/** The day of a moment, where the phone is. */
export const dayOf = (time: string): string => new Date(time).toLocaleDateString(locale.value, { dateStyle: "medium" });

export const timeOf = (time: string): string => new Date(time).toLocaleTimeString(locale.value, { timeStyle: "short" });

/** A number with a real minus sign. */
export const figure = (number: number): string => `${number}`.replace("-", "−");

export const signed = (change: number): string => (change > 0 ? `+${change}` : figure(change));

interface CardParts {
  letter: string;
  /** Its letter, or `joker`. */
  suit: string;
  name: string;
}

/** `card` is such as `10D`. */
export function cardParts(card: string): CardParts {
  if (card === "JOKER") return { letter: "", suit: "joker", name: t("the-joker") };
  const rank = card.slice(0, -1);
  const suit = "SHDC".indexOf(card.slice(-1));
  const court = ["J", "Q", "K", "A"].indexOf(rank);
  const pick = (word: Word, index: number) => t(word).split(" ")[index];
  return {
    letter: court < 0 ? rank : pick("court-letters", court),
    suit: card.slice(-1),
    name: t("card-name", { rank: court < 0 ? rank : pick("court-names", court), suit: pick("suit-names", suit) }),
  };
}

export const cardName = (card: string): string => cardParts(card).name;
