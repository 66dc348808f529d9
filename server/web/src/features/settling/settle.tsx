// Settling up: all that is still owed, and then what can be chosen about it.

import { useSignal } from "@preact/signals";
import { Calculator, Handshake, House, ListFilter, ReceiptText, Share } from "lucide-preact";
import { useRef } from "preact/hooks";
import { troubleOf } from "../../api/refusal.ts";
import type { EarlierPayment, RecordedSettlement, Settlement } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { draft } from "../../state/drafts.ts";
import { backend, canPlay, open, shown } from "../../state/engine.ts";
import { described } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, IconButton, Item, Options } from "../../ui/buttons.tsx";
import { Dock, Empty, Note, Pending, scrollToTop, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askFirst, attempt, Close, isBusy } from "../common/questions.tsx";
import { askedFor, EVERY_GAME, reckon } from "../season/chosen.ts";
import { useOnceTrue } from "../season/once-true.ts";
import { askPeriod } from "../season/period.tsx";
import { ChipValue, perChip } from "./chip-value.tsx";
import { askToSend, Figures } from "./figures.tsx";
import { leftToPay, type Owed, settlementsIn, starChoice, terms, useOwed } from "./owed.ts";
import { Amount, Payments } from "./payments.tsx";
import { canSettle, Recorded } from "./recorded.tsx";

const choice = () => draft("settle", "", EVERY_GAME);

export function SettleUp() {
  useLook("wide");
  const owed = useOwed(choice()[0]);
  // All at once, so that no button moves under a finger.
  const isShown = useOnceTrue(owed.hasCome);
  const text = settlementsIn(owed)
    .map(({ text }) => text)
    .join("\n\n");
  const send = <IconButton icon={Share} label={t("send-text")} onTap={() => askToSend(t("settle-up"), text)} />;
  return (
    <>
      <Title sub={open.table.value?.name} actions={isShown && text && send}>
        {t("settle-up")}
      </Title>
      {isShown ? <Settling {...owed} /> : <Pending />}
    </>
  );
}

/** Records what is on the screen, and then ticks `payment`. Taps that come before the screen has followed share one record. */
function useRecording(unrecorded: Settlement | undefined) {
  const isStale = useSignal(false);
  const sent = useRef<{ tag: string; reply: Promise<RecordedSettlement> }>(undefined);
  if (sent.current?.tag !== unrecorded?.tag) sent.current = undefined;
  const record = async ({ tag }: Settlement, payment?: number) => {
    const [chosen, , chooseAll] = choice();
    isStale.value = false;
    sent.current ??= { tag, reply: backend.recordSettlement({ ...askedFor(chosen), ...terms() }, tag) };
    try {
      const { id } = await sent.current.reply;
      chooseAll();
      if (payment !== undefined) return await backend.tick(id, payment, true);
    } catch (error) {
      sent.current = undefined;
      if (troubleOf(error).code !== "stale") throw error;
      isStale.value = true;
    }
    scrollToTop();
  };
  return {
    isStale: isStale.value,
    record: (payment?: number) =>
      unrecorded && attempt(() => record(unrecorded, payment), `record ${payment ?? "all"}`),
  };
}

function Settling(owed: Owed) {
  const { answer, unrecorded, unpaid } = owed;
  const { isStale, record } = useRecording(unrecorded);
  const isChoosing = choice()[0].scope !== "all";
  const [first] = settlementsIn(owed);
  const isEven = answer.data && !first;
  return (
    <>
      <div class="split">
        <div class="stack">
          {answer.isPartial && <Note>{t("partial-history")}</Note>}
          {isStale && <Note role="alert">{t("record-stale")}</Note>}
          {first && <Total {...owed} />}
          {isEven && (
            <Empty icon={Handshake} title={t("nothing-owed")}>
              {isChoosing ? answer.data?.summary : t("owed-to-come")}
            </Empty>
          )}
          {!answer.data && <Pending problem={answer.problem} />}
          {answer.data && !unrecorded && !isEven && isChoosing && <Note>{answer.data.summary}</Note>}
          {answer.data && <Notices {...answer.data} />}
          {unrecorded && (
            <div>
              <div class="settlement-head">
                <h2 class="told">
                  {t(canSettle() ? "tick-what-is-paid" : "payments")}{" "}
                  <small role="status" data-testid="summary">
                    {unrecorded.summary}
                  </small>
                </h2>
              </div>
              <Payments
                label={t("settle-up")}
                payments={unrecorded.payments}
                onTick={canSettle() ? record : undefined}
              />
            </div>
          )}
          {unpaid.map((settlement) => (
            <Recorded key={settlement.id} settlement={settlement} />
          ))}
        </div>
        <div class="stack">
          <Choices {...owed} />
          {first && (
            <div class="where-wide">
              <Figures settlement={first} />
            </div>
          )}
        </div>
      </div>
      {unrecorded && canPlay() && (
        <Dock look="tall">
          <Button class="primary" disabled={!canSettle() || isBusy("record all")} onTap={() => record()}>
            <span>
              {t("record-settlement")} <small class="beneath">{t(canSettle() ? "record-hint" : "needs-server")}</small>
            </span>
          </Button>
        </Dock>
      )}
    </>
  );
}

function Total(owed: Owed) {
  const [{ unrecorded }, [{ chip_value }]] = [owed, settlementsIn(owed)];
  return (
    <div class="total-owed">
      <p data-testid="total">
        <small class="beneath">{t("still-to-pay")}</small> <Amount of={leftToPay(owed)} isMoney={Boolean(chip_value)} />
      </p>
      {unrecorded ? <ChipValue kronor={chip_value} /> : <p class="hint">{perChip(chip_value)}</p>}
    </div>
  );
}

function Choices({ unrecorded, latest }: Owed) {
  const [game, [{ scope }]] = [shown.game.value, choice()];
  const hasThisGame = Boolean(game?.counts && described(game.kind).has_chips);
  return (
    <div class="panel list">
      {unrecorded && (
        <Item icon={Calculator} onTap={() => ask(t("how-it-adds-up"), AddingUp)}>
          {t("how-it-adds-up")}
        </Item>
      )}
      {(unrecorded || scope !== "all") && (
        <Item
          icon={ListFilter}
          note={scope !== "all" && t(`period-${scope}`)}
          onTap={() => askPeriod(choice, hasThisGame)}
        >
          {t("which-games")}
        </Item>
      )}
      <Item icon={House} look="leads" onTap={() => go("households")}>
        {t("households")}
      </Item>
      {latest && (
        <Item icon={ReceiptText} look="leads" onTap={() => go("settlements")}>
          {t("settlements")}
        </Item>
      )}
    </div>
  );
}

function AddingUp() {
  const { data, problem } = reckon("settlement", choice()[0], terms());
  const [{ leftover }, change] = starChoice();
  return (
    <>
      <h3>{t("left-on-star")}</h3>
      <Options
        label={t("left-on-star")}
        options={(["split", "winner"] as const).map((one) => [one, t(`leftover-${one}`)])}
        value={leftover}
        onChange={(leftover) => change({ leftover })}
      />
      {data ? <Figures settlement={data} /> : <Pending problem={problem} />}
      <Close />
    </>
  );
}

function askToUntick({ settlement, payment, text }: EarlierPayment): void {
  askFirst({ title: t("untick-question"), text, yes: t("untick") }, () =>
    attempt(() => backend.tick(settlement, payment, false), "untick"),
  );
}

function Notices({ notices, already_paid }: Settlement) {
  if (!notices.length) return null;
  return (
    <ul class="note notices" aria-label={t("notices")}>
      {notices.map(({ text }) => {
        const paid = canPlay() && already_paid.find((it) => it.text === text);
        return (
          <li class="row">
            <span class="told">{text}</span>
            {paid && <Button onTap={() => askToUntick(paid)}>{t("untick-offer")}</Button>}
          </li>
        );
      })}
    </ul>
  );
}
