// Chips from one player to another.

import type { GameEvent } from "../../api/types.ts";
import { dealScope } from "../../features/common/deals.ts";
import { AnyoneSeats } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { NumberField, TextField, wholeNumber } from "../../ui/fields.tsx";
import { Section, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

export function Transfer({ game }: GameProps) {
  const blank = { from: "", to: "", chips: "1", reason: "" };
  const [{ from, to, chips, reason }, change] = draft("transfer", dealScope(game), blank);
  const event: GameEvent = {
    type: "transfer",
    from,
    to,
    chips: wholeNumber(chips),
    reason: reason.trim() || undefined,
  };
  const side = (end: "from" | "to") => (
    <Section title={t(end)}>
      <AnyoneSeats game={game} chosen={{ from, to }[end]} onPick={(player) => change({ [end]: player })} />
    </Section>
  );
  useLook("wide");
  return (
    <>
      <Title>{t("move-chips")}</Title>
      <div class="split transfer">
        {side("from")}
        {side("to")}
      </div>
      <div class="columns transfer">
        <NumberField label={t("chips")} value={chips} onChange={(chips) => change({ chips })} />
        <TextField label={t("reason")} value={reason} onChange={(reason) => change({ reason })} maxLength={200} />
      </div>
      <SaveBar
        game={game}
        event={from && to && event.chips ? event : undefined}
        hint={event.chips ? undefined : t("whole-chips")}
      />
    </>
  );
}
