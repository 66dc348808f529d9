// The chip's value on the screen, and the dialog that changes it.

import { signal } from "@preact/signals";
import { ask } from "../../state/dialog.ts";
import { Button, Options } from "../../ui/buttons.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { t } from "../../words/words.ts";
import { answer, Cancel } from "../common/questions.tsx";
import { Chooser } from "../season/period.tsx";
import { valueChoice } from "./owed.ts";
import { readValue, spoken, type Unit, unitOf, type Value } from "./value.ts";

/** As the service writes them. */
type Kronor = string | null | undefined;

const USUAL: Kronor[] = [null, "0.10", "0.50", "1.00"];

function inWords(kronor: Kronor): string {
  const { typed, unit } = spoken(kronor);
  return typed ? `${typed} ${t(unit === "öre" ? "unit-ore" : "unit-kronor")}` : t("only-chips");
}

export const perChip = (kronor: Kronor): string =>
  kronor ? t("per-chip", { value: inWords(kronor) }) : inWords(kronor);

export function ChipValue({ kronor }: { kronor: Kronor }) {
  const text = kronor ? perChip(kronor) : t("in-money");
  return <Chooser label={t("chip-value")} text={text} onTap={() => askValue(kronor)} />;
}

function askValue(kronor: Kronor): void {
  const value = signal(spoken(kronor));
  // Last time's "kr" must not stay for a "50" that is typed over its number.
  let tapped: Unit | undefined;
  const type = (typed: string | undefined) => {
    value.value = { typed, unit: tapped };
  };
  const pick = (unit: Unit) => {
    tapped = unit;
    type(value.value.typed?.replace(/[^\d.,]/g, ""));
  };
  const keep = answer(({ typed, unit }: Value) => valueChoice()[1]({ typed, unit }));
  const Body = () => {
    const { doubt, isRefused } = readValue(value.value);
    return (
      <Form class="stack" onSubmit={() => doubt || keep(value.value)}>
        <div class="usual-values">
          {USUAL.map((usual) => (
            <Button aria-pressed={usual === (kronor ?? null)} onTap={() => keep(spoken(usual))}>
              {inWords(usual)}
            </Button>
          ))}
        </div>
        <div class="chip-value">
          <TextField
            label={t("other-value")}
            value={value.value.typed ?? ""}
            onChange={type}
            inputMode="decimal"
            isInvalid={isRefused}
          />
          <Options
            label={t("unit")}
            options={[
              ["öre", t("unit-ore")],
              ["kr", t("unit-kronor")],
            ]}
            value={unitOf(value.value)}
            onChange={pick}
          />
        </div>
        <p class="hint refusal" role="status">
          {doubt ?? "\u00a0"}
        </p>
        <div class="buttons">
          <Cancel />
          <button type="submit" class="primary" disabled={Boolean(doubt)}>
            {t("save")}
          </button>
        </div>
      </Form>
    );
  };
  ask(t("chip-value"), Body, { isHigh: true });
}
