// A bonus or a penalty.

import { dealScope } from "../../features/common/deals.ts";
import { AnyoneSeats } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Options } from "../../ui/buttons.tsx";
import { NumberField, TextField, wholeNumber } from "../../ui/fields.tsx";
import { Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

const WAYS = ["bonus", "penalty"] as const;

export function Adjust({ game }: GameProps) {
  const blank = { way: "bonus" as (typeof WAYS)[number], player: "", typed: "", reason: "" };
  const [{ way, player, typed, reason }, change] = draft("adjust", dealScope(game), blank);
  const points = wholeNumber(typed) * (game.points?.bonus ?? 1) * (way === "bonus" ? 1 : -1);
  const event = { type: "adjust", player, points, reason: reason.trim() || undefined } as const;
  const hint = !player ? t("adjust-whom") : points ? undefined : t("adjust-how-much");
  return (
    <>
      <Title>{t("adjustment")}</Title>
      <Options
        label={t("adjustment")}
        options={WAYS.map((it) => [it, t(it)])}
        value={way}
        onChange={(way) => change({ way })}
      />
      <AnyoneSeats game={game} chosen={player} onPick={(player) => change({ player })} />
      <div class="columns">
        <NumberField label={t("points")} value={typed} onChange={(typed) => change({ typed })} />
        <TextField label={t("reason")} value={reason} onChange={(reason) => change({ reason })} maxLength={200} />
      </div>
      <SaveBar game={game} event={hint ? undefined : event} hint={hint} />
    </>
  );
}
