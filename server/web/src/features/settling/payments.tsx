// Who pays whom, and how much.

import type { Settlement } from "../../api/types.ts";
import { Toggle } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { Avatar } from "../season/avatar.tsx";
import { decimal } from "./value.ts";

type Debts = Settlement["payments"];

/** What they come to: in kronor, and in chips for those that have no value. `isMoney` gives the unit of none at all. */
export function Amount({ of, isMoney }: { of: Debts; isMoney?: boolean }) {
  const ore = of.reduce((sum, { amount }) => sum + BigInt(amount?.replace(".", "") ?? 0), BigInt(0));
  const n = of.reduce((sum, { amount, chips }) => sum + (amount ? 0 : chips), 0);
  const hasMoney = of.length ? of.some(({ amount }) => amount) : isMoney;
  const part = (number: string, unit: string) => (
    <span>
      {number} <small>{unit}</small>
    </span>
  );
  return (
    <b class="figure amount">
      {hasMoney && part(decimal(`${ore}`.padStart(3, "0").replace(/..$/, ".$&")), t("unit-kronor"))}
      {hasMoney && n > 0 && " + "}
      {(n > 0 || !hasMoney) && part(`${n}`, t("unit-chips", { n }))}
    </b>
  );
}

interface Props {
  label: string;
  payments: Debts;
  /** Without it, nothing can be ticked. */
  onTick?: (payment: number, paid: boolean) => void;
}

export function Payments({ label, payments, onTick }: Props) {
  return (
    <ul class="panel list debts" aria-label={label}>
      {payments.map((debt, at) => (
        <li class="list">
          <Toggle look="tick" isOn={Boolean(debt.paid)} disabled={!onTick} onChange={(paid) => onTick?.(at, paid)}>
            <span class="payment">
              <Avatar player={debt.from} />
              <span class="told">{t("pays-to", { from: debt.from, to: debt.to })}</span> <Amount of={[debt]} />
            </span>
          </Toggle>
        </li>
      ))}
      {!payments.length && <li class="hint">{t("nobody-pays")}</li>}
    </ul>
  );
}
