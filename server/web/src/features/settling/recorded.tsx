// Settlements that are recorded: their payments to tick, and the way to reopen them.

import { Ellipsis, ReceiptText, RotateCcw, Share } from "lucide-preact";
import type { RecordedSettlement } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { draft } from "../../state/drafts.ts";
import { backend, canPlay, open } from "../../state/engine.ts";
import { Button, IconButton, Item } from "../../ui/buttons.tsx";
import { Empty, Note, Pending, Title, useLook } from "../../ui/layout.tsx";
import { dayOf } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { askFirst, attempt, Close } from "../common/questions.tsx";
import { askToSend, Figures } from "./figures.tsx";
import { Payments } from "./payments.tsx";

export const canSettle = (): boolean => canPlay() && open.link.value !== "lost";

const titleOf = ({ id, recorded_at }: RecordedSettlement) => t("settlement", { number: id, day: dayOf(recorded_at) });

export function Settlements() {
  useLook("wide");
  const [{ pages }, change] = draft("settlements", "", { pages: 1 });
  const { data, problem } = backend.settlements(pages);
  return (
    <>
      <Title sub={open.table.value?.name}>{t("settlements")}</Title>
      {!data && <Pending problem={problem} />}
      {data?.settlements.length === 0 && (
        <Empty icon={ReceiptText} title={t("no-settlements")}>
          {t("settlements-to-come")}
        </Empty>
      )}
      <div class="split">
        {data?.settlements.map((settlement) => (
          <Recorded key={settlement.id} settlement={settlement} />
        ))}
      </div>
      {data && data.next !== null && (
        <Button onTap={() => change({ pages: pages + 1 })}>{t("older-settlements")}</Button>
      )}
    </>
  );
}

export function Recorded({ settlement }: { settlement: RecordedSettlement }) {
  const { id, payments } = settlement;
  const [title, n] = [titleOf(settlement), payments.filter(({ paid }) => !paid).length];
  const tick = (payment: number, paid: boolean) =>
    attempt(() => backend.tick(id, payment, paid), `tick ${id} ${payment}`);
  return (
    <section aria-label={title}>
      <div class="settlement-head">
        <h2 class="told">
          {title} <small role="status">{n ? t("payments-left", { n }) : t("all-paid")}</small>
        </h2>
        <IconButton icon={Ellipsis} label={t("recorded-more", { number: id })} onTap={() => showMore(settlement)} />
      </div>
      <Payments label={t("payments")} payments={payments} onTick={canSettle() ? tick : undefined} />
    </section>
  );
}

function showMore(settlement: RecordedSettlement): void {
  const { id, summary, notices, text } = settlement;
  const askToReopen = () =>
    askFirst({ title: t("reopen-question", { number: id }), text: t("reopen-hint"), yes: t("reopen") }, () =>
      attempt(() => backend.reopen(id), "reopen"),
    );
  ask(titleOf(settlement), () => (
    <>
      <p class="hint">{summary}</p>
      <div class="panel list">
        <Item icon={Share} onTap={() => askToSend(titleOf(settlement), text)}>
          {t("send-text")}
        </Item>
        {canSettle() && (
          <Item icon={RotateCcw} onTap={askToReopen}>
            {t("reopen")}
          </Item>
        )}
      </div>
      {notices.map(({ text }) => (
        <Note>{text}</Note>
      ))}
      <Figures settlement={settlement} />
      <Close />
    </>
  ));
}
