// Other players or seats, from the next deal on.

import { alike } from "../../base/values.ts";
import { draft } from "../../state/drafts.ts";
import { shown, views } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { type Option, SelectField, TextField } from "../../ui/fields.tsx";
import { Title, useLook } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { dealScope } from "../common/deals.ts";
import { preview } from "../common/entering.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { NamePicker, SeatList, seated } from "../common/seat-picker.tsx";

export function Seating({ game }: GameProps) {
  const blank = { players: game.players, typed: "", dealer: "", starts: [] as [player: string, text: string][] };
  const [values, change] = draft("seating", dealScope(game), blank);
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : "";
  const isSame = !dealer && alike(players, game.players);
  const dealers: Option[] = [["", t("dealer-as-due")], ...players.map((player): Option => [player])];
  const picker = { seating: values, onChange: change, before: shown.roster.value };
  const seating = isSame ? undefined : ({ type: "seating", players, dealer: dealer || undefined } as const);
  const latecomers = (preview(game, seating).data?.calls ?? []).flatMap(({ code, player, score }) => {
    const text = values.starts.find(([own]) => own === player)?.[1] ?? "";
    return code === "latecomer" && player ? { player, level: score ?? 0, text, start: views.sum(text.trim()) } : [];
  });
  const isOdd = ({ text, start }: (typeof latecomers)[number]) => text.trim() !== "" && start === undefined;
  const odd = latecomers.find(isOdd);
  const starts = Object.fromEntries(
    latecomers.flatMap(({ player, start }) => (start === undefined ? [] : [[player, start]])),
  );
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
          {latecomers.map((it) => (
            <TextField
              key={it.player}
              label={t("start-score", { player: it.player })}
              value={it.text}
              placeholder={t("level-with-last", { score: figure(it.level) })}
              isInvalid={isOdd(it)}
              onChange={(text) =>
                change({ starts: [...values.starts.filter(([own]) => own !== it.player), [it.player, text]] })
              }
            />
          ))}
          <SelectField
            label={t("next-dealer")}
            value={dealer}
            options={dealers}
            onChange={(dealer) => change({ dealer })}
          />
        </div>
      </div>
      <SaveBar
        game={game}
        event={seating && !odd ? { ...seating, ...(latecomers.length && { starts }) } : undefined}
        hint={odd && t("points-not-whole", { player: odd.player, text: odd.text })}
      />
    </>
  );
}
