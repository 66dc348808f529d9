// What the referee says: its calls, and a deal's result.

import { ChevronRight } from "lucide-preact";
import type { Game, Payment, SheetRow } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { shown } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { StakesLine } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { isOpen } from "./deals.ts";
import { Close } from "./questions.tsx";

/** The table shows these, so only a screen reader is told them. */
const EVIDENT = ["dealt", "deal_over", "payment", "stake_taken", "game_over"];

function callsIn(game: Game): { evident: string; news: string } {
  const heard = shown.heard.value;
  const calls = heard?.game === game.id ? heard.calls : [];
  const told = (isEvident: boolean) =>
    calls.flatMap(({ code, text }) => (EVIDENT.includes(code) === isEvident ? text : [])).join(" ");
  return { evident: told(true), news: told(false) };
}

/** The latest calls, as far as the table does not show them. */
export function Calls({ game, otherwise = "" }: GameProps & { otherwise?: string }) {
  const { evident, news } = callsIn(game);
  return (
    <p class={classes("calls", !news && (otherwise ? "idle" : "unseen"))} role="status" aria-label={t("calls")}>
      {evident && <span class="unseen">{evident} </span>}
      <span class="clamped">{news || otherwise}</span>
    </p>
  );
}

/** What was paid for the cards left in hand. */
export const paidForCards = (row: SheetRow): Payment[] => row.payments.filter(({ reason }) => reason === "cards_left");

/** Each payment with its reason. `withStar`: and what stays on the star. */
export function Payments({ row, withStar }: { row: SheetRow; withStar?: boolean }) {
  return (
    <>
      <ul class="payments list">
        {row.payments.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ul>
      {withStar && row.stakes && <StakesLine label={t("left-on-star")} stakes={row.stakes} />}
    </>
  );
}

/** The last deal, until the next has begun. */
export const resultOf = (game: Game): SheetRow | undefined =>
  isOpen(game) ? undefined : (game.last_deal ?? undefined);

function explain(row: SheetRow): void {
  ask(`${t("deal", { deal: row.deal })}: ${row.text}`, () => (
    <>
      <Payments row={row} withStar />
      <Close />
    </>
  ));
}

/** The last deal in a line. A tap tells why its chips moved. */
export function Result({ game, isBrief }: GameProps & { isBrief?: boolean }) {
  const row = resultOf(game);
  if (!row || (isBrief && !row.payments.length)) return null;
  const { ResultMark } = screensOf(game.kind);
  const line = (
    <span class="clamped">
      <small>{t("deal", { deal: row.deal })}</small> {!isBrief && row.text}
    </span>
  );
  return (
    <section class="result" aria-label={t("result")}>
      {ResultMark && <ResultMark />}
      {row.payments.length ? (
        <Button onTap={() => explain(row)}>
          {line}
          <Icon of={ChevronRight} />
        </Button>
      ) : (
        line
      )}
    </section>
  );
}

/** One line that never changes its height: the referee's news and the last result, or else a hint. */
export function Commentary({ game, hint }: GameProps & { hint?: string }) {
  return (
    <div class="commentary">
      <Calls game={game} otherwise={resultOf(game) ? "" : hint} />
      <Result game={game} isBrief={Boolean(callsIn(game).news)} />
    </div>
  );
}
