// Other players or seats, from the next deal on.

import { alike } from "../../base/values.ts";
import { draft } from "../../state/drafts.ts";
import { shown } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { type Option, SelectField } from "../../ui/fields.tsx";
import { Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { dealScope } from "../common/deals.ts";
import { SaveBar } from "../common/save-bar.tsx";
import { NamePicker, SeatList, seated } from "../common/seat-picker.tsx";

export function Seating({ game }: GameProps) {
  const [values, change] = draft("seating", dealScope(game), { players: game.players, typed: "", dealer: "" });
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : "";
  const isSame = !dealer && alike(players, game.players);
  const dealers: Option[] = [["", t("dealer-as-due")], ...players.map((player): Option => [player])];
  const picker = { seating: values, onChange: change, before: shown.roster.value };
  useLook("wide");
  return (
    <>
      <Title sub={t("seating-hint")}>{t("change-seats")}</Title>
      <div class="split">
        <div class="stack">
          <NamePicker {...picker} />
        </div>
        <div class="stack">
          <div class="panel list">
            <SeatList {...picker} />
          </div>
          <SelectField
            label={t("next-dealer")}
            value={dealer}
            options={dealers}
            onChange={(dealer) => change({ dealer })}
          />
        </div>
      </div>
      <SaveBar game={game} event={isSame ? undefined : { type: "seating", players, dealer: dealer || undefined }} />
    </>
  );
}
