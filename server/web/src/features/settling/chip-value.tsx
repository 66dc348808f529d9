// What a chip is worth: a number, and its unit beside it. The unit of a whole number is never guessed.

import { useRef } from "preact/hooks";
import { Options } from "../../ui/buttons.tsx";
import { TextField } from "../../ui/fields.tsx";
import { language, t } from "../../words/words.ts";
import { typoIn } from "../season/period.tsx";

type Unit = "öre" | "kr";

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
function unitOf({ typed = "", unit }: Value): Unit | undefined {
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
function spoken(kronor: string | null | undefined): Value {
  if (!kronor) return { typed: "" };
  const [whole, ore] = kronor.split(".").map(Number);
  if (!whole) return { typed: `${ore}`, unit: "öre" };
  return { typed: ore ? kronor.replace(".", language.value === "en" ? "." : ",") : `${whole}`, unit: "kr" };
}

interface Props {
  value: Value;
  /** The value in the service's answer. */
  last: string | null | undefined;
  reading: Reading;
  onChange: (value: Value) => void;
}

export function ChipValue({ value, last, reading, onChange }: Props) {
  const shown = value.typed === undefined ? spoken(last) : value;
  // Last time's "kr" must not stay for a "50" that is typed over its number.
  const tapped = useRef<Unit>(undefined);
  const pick = (unit: Unit) => {
    tapped.current = unit;
    onChange({ typed: shown.typed?.replace(/[^\d.,]/g, ""), unit });
  };
  return (
    <div class="chip-value">
      <TextField
        label={t("chip-value")}
        value={shown.typed ?? ""}
        onChange={(typed) => onChange({ typed, unit: tapped.current })}
        inputMode="decimal"
        placeholder={t("chip-value-hint")}
        isInvalid={reading.isRefused}
      />
      <Options
        label={t("unit")}
        options={[
          ["öre", t("unit-ore")],
          ["kr", t("unit-kronor")],
        ]}
        value={unitOf(shown)}
        onChange={pick}
      />
      <p class="hint refusal" role="status">
        {reading.doubt}
      </p>
    </div>
  );
}
