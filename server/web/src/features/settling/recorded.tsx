// Settlements that are recorded: their payments to tick, and the way to reopen them.

import { useRef } from "preact/hooks";
import type { RecordedSettlement } from "../../api/types.ts";
import { draft } from "../../state/drafts.ts";
import { backend, canPlay, open } from "../../state/engine.ts";
import { Button, Toggle } from "../../ui/buttons.tsx";
import { Note, Pending, Title } from "../../ui/layout.tsx";
import { dayOf } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { askFirst, attempt } from "../common/questions.tsx";
import { AsText, Figures } from "./figures.tsx";

/** More than a table can have. */
const EVERY_PAGE = 1000;

/** Those with a payment to tick. One that is paid meanwhile stays, so that a wrong tick can be taken back. */
export function useUnpaid(): RecordedSettlement[] | undefined {
  const [{ data, problem }, all] = [backend.settlements(EVERY_PAGE, true), backend.settlements(1)];
  const seen = useRef(new Set<string>()).current;
  if (!data) return problem && [];
  const unpaid = new Set(data.settlements.map(({ id }) => id));
  for (const id of unpaid) seen.add(id);
  const paid = all.data?.settlements.filter(({ id }) => seen.has(id) && !unpaid.has(id)) ?? [];
  return [...data.settlements, ...paid].sort((one, other) => Number(other.id) - Number(one.id));
}

export function Settlements() {
  const [{ pages }, change] = draft("settlements", "", { pages: 1 });
  const { data, problem } = backend.settlements(pages);
  return (
    <>
      <Title sub={open.table.value?.name}>{t("settlements")}</Title>
      {!data && <Pending problem={problem} />}
      {data?.settlements.length === 0 && <Note>{t("no-settlements")}</Note>}
      {data?.settlements.map((settlement) => (
        <Recorded key={settlement.id} settlement={settlement} />
      ))}
      {data && data.next !== null && (
        <Button onTap={() => change({ pages: pages + 1 })}>{t("older-settlements")}</Button>
      )}
    </>
  );
}

export function Recorded({ settlement }: { settlement: RecordedSettlement }) {
  const { id, recorded_at, summary, notices, payments } = settlement;
  const title = t("settlement", { number: id, day: dayOf(recorded_at) });
  const n = payments.filter(({ paid }) => !paid).length;
  const isFixed = !canPlay() || open.link.value === "lost";
  const tick = (payment: number, paid: boolean) =>
    attempt(() => backend.tick(id, payment, paid), `tick ${id} ${payment}`);
  const askToReopen = () =>
    askFirst({ title: t("reopen-question", { number: id }), text: t("reopen-hint"), yes: t("reopen") }, () =>
      attempt(() => backend.reopen(id), "reopen"),
    );
  return (
    <section class="panel recorded" aria-label={title}>
      <h2>
        {title} <small>{summary}</small>
      </h2>
      <div class="list">
        {payments.map(({ text, paid }, payment) => (
          <Toggle look="tick" isOn={Boolean(paid)} disabled={isFixed} onChange={(paid) => tick(payment, paid)}>
            {text}
          </Toggle>
        ))}
      </div>
      <p class="hint" role="status">
        {n ? t(isFixed ? "left-to-pay" : "left-to-tick", { n }) : t("all-paid")}
      </p>
      <details>
        <summary>{t(isFixed ? "recorded-figures" : "recorded-more")}</summary>
        <div class="stack">
          {notices.map(({ text }) => (
            <Note>{text}</Note>
          ))}
          <Figures settlement={settlement} />
          <AsText title={title} text={settlement.text} />
          {!isFixed && <Button onTap={askToReopen}>{t("reopen")}</Button>}
        </div>
      </details>
    </section>
  );
}
