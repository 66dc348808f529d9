// What is owed, at the top of the Season tab. It leads to Settle up.

import { shown } from "../../state/engine.ts";
import { described } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { t } from "../../words/words.ts";
import { leftToPay, type Owed } from "./owed.ts";
import { Amount } from "./payments.tsx";

export function OwedCard({ owed }: { owed: Owed }) {
  const [debts, kind] = [leftToPay(owed), shown.game.value?.kind];
  // A table that never plays for chips has nothing to settle.
  if (!owed.unrecorded && !owed.latest && !(kind && described(kind).has_chips)) return null;
  return (
    <Button class="felt owed-card" onTap={() => go("settle")}>
      <span class={classes("way-on", debts.length > 0 && "primary")}>{t("settle-up")}</span>{" "}
      {debts.length ? (
        <span class="told">
          <small>{t("still-to-pay")}</small> <Amount of={debts} />{" "}
          <small>{t("payments-left", { n: debts.length })}</small>
        </span>
      ) : (
        <span class="told">{owed.answer.problem?.detail ?? t("nothing-owed")}</span>
      )}
    </Button>
  );
}
