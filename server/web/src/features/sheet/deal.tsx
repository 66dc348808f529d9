// One finished deal: ready to amend, with why each chip moved and the standings after it.

import type { Game, SheetRow } from "../../api/types.ts";
import { canPlay, views } from "../../state/engine.ts";
import { type HeldProps, screensOf } from "../../state/kinds.ts";
import { MENDS, place, redirect } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Panel, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Payments } from "../common/calls.tsx";
import { preview } from "../common/entering.tsx";
import { Redirect } from "../common/redirect.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { Standings } from "../common/scores.tsx";
import { Mend } from "./mend.tsx";
import { dealsOf, Marks, placeOf, withDealer } from "./rows.tsx";

export function Deal({ game, held }: HeldProps) {
  const { deal = 0, stamp, mend } = place.value;
  const { data: sheet, problem } = views.sheet(held);
  if (!sheet) {
    return (
      <>
        <Title>{t("deal", { deal })}</Title>
        <Pending problem={problem} />
      </>
    );
  }
  if (stamp !== placeOf(sheet, deal).stamp) return <Redirect screen="sheet" lapsed={game.seq} />;
  if (mend && canPlay()) return <Mend game={game} sheet={sheet} deal={deal} type={mend} />;
  const row = dealsOf(sheet)[deal - 1];
  if (!row) return <Redirect screen="sheet" />;

  const after = views.standingsAfter(held, deal);
  const form = canPlay() ? amendment(game, row) : undefined;
  return (
    <>
      <Title sub={withDealer(row)}>
        {t("deal", { deal })}
        <Marks row={row} />
      </Title>
      {form && (
        <div class="buttons mends">
          {MENDS.map((mend) => (
            <Button onTap={() => redirect("deal", { deal, stamp, mend })}>{t(`mend-${mend}`)}</Button>
          ))}
        </div>
      )}
      {form?.fields}
      {row.payments.length > 0 && (
        <Panel title={t("as-recorded")}>
          <Payments row={row} withStar />
        </Panel>
      )}
      <Panel title={t("standings-after", { deal })}>
        {after.data ? (
          <Standings kind={game.kind} places={after.data.standings} />
        ) : (
          <Pending problem={after.problem} />
        )}
      </Panel>
      {form && <SaveBar game={game} event={form.event} hint={form.hint} back="sheet" />}
    </>
  );
}

function amendment(game: Game, row: SheetRow) {
  const { event: result, hint, isSame, fields } = screensOf(game.kind).resultForm(game, row.players, row);
  const event = result && !isSame ? { ...result, amends: row.deal } : undefined;
  const changes = preview(game, event).data?.calls.find(({ code }) => code === "amended")?.changes;
  const lacking = isSame ? t("amend-hint") : hint;
  return { event, hint: event ? undefined : lacking, fields: fields(changes) };
}
