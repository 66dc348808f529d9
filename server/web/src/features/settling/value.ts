// What a chip is worth: a number, and its unit beside it. The unit of a whole number is never guessed.

import { language, t } from "../../words/words.ts";
import { typoIn } from "../season/chosen.ts";

export type Unit = "öre" | "kr";

/** Until something is typed, it is the last settlement's. */
export interface Value {
  typed?: string;
  unit?: Unit;
}

interface Reading {
  chip_value?: string;
  /** Why what is typed is no value yet. The payments are then in chips. */
  doubt?: string;
  isRefused?: boolean;
}

const isWhole = (text: string) => /^\d+$/.test(text);
const isBare = (text: string) => /^[\d.,]+$/.test(text);

/** The unit that is typed, or else the one that is tapped. Only kronor have decimals. */
export function unitOf({ typed = "", unit }: Value): Unit | undefined {
  const text = typed.trim();
  if (!text || isWhole(text)) return unit;
  return /[öøo]re/i.test(text) ? "öre" : "kr";
}

export function readValue(value: Value): Reading {
  const text = value.typed?.trim();
  if (!text) return { chip_value: text === undefined ? "last" : undefined };
  const unit = unitOf(value);
  if (!unit) return { doubt: t("which-unit", { number: text }) };
  const chip_value = isBare(text) ? `${text} ${unit}` : text;
  const typo = typoIn({ chip_value });
  return typo ? { doubt: typo.detail, isRefused: true } : { chip_value };
}

/** The service's "0.50" or "2.00", as someone would say it. */
export function spoken(kronor: string | null | undefined): Value {
  if (!kronor) return { typed: "" };
  const [whole, ore] = kronor.split(".").map(Number);
  if (!whole) return { typed: `${ore}`, unit: "öre" };
  return { typed: ore ? decimal(kronor) : `${whole}`, unit: "kr" };
}

/** The service's amounts have a point in any language. */
export const decimal = (amount: string): string => amount.replace(".", language.value === "en" ? "." : ",");
