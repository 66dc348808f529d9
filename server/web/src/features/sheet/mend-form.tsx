// The form for who dealt a deal, who sat in it, and its result if that is needed.

import { Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Call, EventOf, Game, Sheet } from "../../api/types.ts";
import { alike } from "../../base/values.ts";
import { draft } from "../../state/drafts.ts";
import { names, shown } from "../../state/engine.ts";
import { formsOf } from "../../state/kinds.ts";
import { type Mending, place, redirect } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { type Option, SelectField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { SeatPicker, seated } from "../common/seat-picker.tsx";
import { dealsOf, placeOf } from "./rows.tsx";

export interface MendForm {
  /** Undefined until the form is complete. */
  event?: EventOf<Mending>;
  /** What it lacks until then. */
  hint?: string;
  /** Those who did not sit in the deal before. */
  added: string[];
  fields(changes: Call["changes"]): ComponentChildren;
}

export function mendForm(game: Game, sheet: Sheet, deal: number, type: "insert" | "restate"): MendForm {
  const deals = dealsOf(sheet);
  const row = type === "restate" ? deals[deal - 1] : undefined;
  const before = deals[deal - 1]?.players ?? game.players;
  const usual = { players: before, typed: "", dealer: row?.dealer ?? "", unfolded: Boolean(row) };
  const [values, change] = draft("mend", `${game.id} ${JSON.stringify(before)}`, usual);
  const players = seated(values);
  const dealer = players.includes(values.dealer) ? values.dealer : undefined;
  const hasOthers = !alike(players, before);
  const result = !row || hasOthers ? formsOf(game.kind).resultForm(game, players, row) : undefined;

  let hint = result && !result.event ? result.hint : undefined;
  if (row && !dealer) hint = t("who-dealt");
  else if (!result && dealer === row?.dealer) hint = t("amend-hint");

  const given = { dealer, players: hasOthers ? players : undefined };
  const event: MendForm["event"] =
    type === "restate"
      ? { type, deal, ...given, result: result?.event }
      : result?.event && { type, before: deal, ...given, result: result.event };

  const places = deals.map((_, index): Option => [`${index + 1}`, t("before-deal", { deal: index + 1 })]);
  places.push([`${deals.length + 1}`, t("after-deal", { deal: deals.length })]);
  const move = (to: string) =>
    redirect("deal", { ...placeOf(sheet, Number(to)), mend: type, visit: place.value.visit });
  const dealers = players.map((player): Option => [player]);
  if (!row || !dealer) dealers.unshift(["", row ? "–" : t("dealer-was-due")]);
  return {
    event: hint ? undefined : event,
    hint,
    added: players.filter((player) => !names.among(before, player)),
    fields: (changes) => (
      <>
        <div class="columns">
          {!row && <SelectField label={t("when-played")} value={`${deal}`} options={places} onChange={move} />}
          <SelectField
            label={t("who-dealt")}
            value={dealer ?? ""}
            options={dealers}
            onChange={(dealer) => change({ dealer })}
          />
        </div>
        {values.unfolded ? (
          <Panel title={t("who-sat")}>
            <SeatPicker seating={values} onChange={change} before={shown.roster.value} />
          </Panel>
        ) : (
          <Button class="plain" onTap={() => change({ unfolded: true })}>
            <Icon of={Users} />
            {t("other-players")}
          </Button>
        )}
        {result?.fields(changes)}
      </>
    ),
  };
}
