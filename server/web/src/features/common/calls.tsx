// What the referee says: where the game is, its calls, and a deal's result.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game, Payment, SheetRow } from "../../api/types.ts";
import { shown } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { StakesLine } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { scrollToTop, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { dealOf, isOpen } from "./deals.ts";

/** "Deal 3 of 10, Cia deals and pays 15", with any children beside it. */
export function Heading({ game, children }: GameProps & { children?: ComponentChildren }) {
  const [deal, total] = [dealOf(game), game.deals_total];
  return (
    <div class="heading">
      <Title sub={screensOf(game.kind).dealing(game)}>
        {total && deal <= total ? t("deal-of", { deal, total }) : t("deal", { deal })}
      </Title>
      {children}
    </div>
  );
}

/** The latest calls. */
export function Calls({ game, otherwise = "" }: GameProps & { otherwise?: string }) {
  // The heading and the result show these.
  const told = isOpen(game) ? ["dealt"] : ["dealt", "deal_over", "payment", "stake_taken", "game_over"];
  const heard = shown.heard.value;
  const calls = heard?.game === game.id ? heard.calls.filter(({ code }) => !told.includes(code)) : [];
  const text = calls.map((call) => call.text).join(" ");
  return (
    <p class={classes("calls", !text && (otherwise ? "idle" : "silent"))} role="status" aria-label={t("calls")}>
      <span>{text || otherwise}</span>
    </p>
  );
}

/** What was paid for the cards left in hand. */
export const paidForCards = (row: SheetRow): Payment[] => row.payments.filter(({ reason }) => reason === "cards_left");

/** Each payment with its reason. `withStar`: and what stays on the star. */
export function Payments({ row, withStar }: { row: SheetRow; withStar?: boolean }) {
  const last = paidForCards(row);
  const earlier = row.payments.filter((payment) => !last.includes(payment));
  return (
    <>
      {last.length > 0 && (
        <ul class="payments">
          {last.map(({ text }) => (
            <li>{text}</li>
          ))}
        </ul>
      )}
      {earlier.length > 0 && <p class="hint">{earlier.map(({ text }) => text).join(" ")}</p>}
      {withStar && row.stakes && <StakesLine label={t("left-on-star")} stakes={row.stakes} />}
    </>
  );
}

/** The last deal, until the next has begun. */
export const resultOf = (game: Game): SheetRow | undefined =>
  isOpen(game) ? undefined : (game.last_deal ?? undefined);

export function Result({ game }: GameProps) {
  const row = resultOf(game);
  // A result that comes or goes moves everything below it.
  useLayoutEffect(() => {
    if (!row) return;
    scrollToTop();
    return scrollToTop;
  }, [Boolean(row)]);
  if (!row) return null;
  const { ResultMark } = screensOf(game.kind);
  return (
    <section class="panel result" aria-label={t("result")}>
      <h2>
        {ResultMark && <ResultMark />}
        <span>
          <small>{t("deal", { deal: row.deal })}</small> {row.text}
        </span>
      </h2>
      {/* While the game goes on, the star itself is on the screen. */}
      <Payments row={row} withStar={game.phase === "finished"} />
    </section>
  );
}
