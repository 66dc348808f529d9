// Settling up: all that is still owed, and then what can be chosen about it.

import { useSignal } from "@preact/signals";
import type { Leftover } from "../../../generated/referee.js";
import { troubleOf } from "../../api/refusal.ts";
import type { EarlierPayment, RecordedSettlement, Settlement } from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { backend, canPlay, open, shown } from "../../state/engine.ts";
import { described } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, Options } from "../../ui/buttons.tsx";
import { Dock, Folded, Note, Pending, scrollToTop, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askFirst, attempt, isBusy } from "../common/questions.tsx";
import { askedFor, choosing, PeriodPicker, reckon, Summary } from "../season/period.tsx";
import { ChipValue, readValue, type Value } from "./chip-value.tsx";
import { AsText, Figures } from "./figures.tsx";
import { Households } from "./households.tsx";
import { Recorded, useUnpaid } from "./recorded.tsx";

const LEFTOVERS: Leftover[] = ["split", "winner"];

export function SettleUp() {
  const [all, unpaid] = [backend.settlements(1), useUnpaid()];
  // All at once, so that no button moves under a finger.
  if ((all.data || all.problem) && unpaid) return <Owed latest={all.data?.settlements[0]?.id} unpaid={unpaid} />;
  return (
    <>
      <Title>{t("settle-up")}</Title>
      <Pending />
    </>
  );
}

function Owed({ latest, unpaid }: { latest: string | undefined; unpaid: RecordedSettlement[] }) {
  const game = shown.game.value;
  const hasThisGame = Boolean(game?.counts && described(game.kind).has_chips);
  const [chosen, change, chooseAll] = draft("settle", "", { ...choosing("all"), isChoosing: false });
  // A value that is typed holds until a settlement is recorded, and then that one's does.
  const [value, changeValue] = draft<Value>("chip-value", `${open.id} ${latest}`, {}, ANY_VISIT);
  const [{ leftover }, changeTerms] = draft("terms", `${open.id}`, { leftover: LEFTOVERS[0] }, ANY_VISIT);
  const isStale = useSignal(false);

  const reading = readValue(value);
  const terms = { chip_value: reading.chip_value, leftover };
  const answer = reckon("settlement", chosen, terms);
  const { data, problem, typo } = answer;
  const owed = data?.players.length ? data : undefined;
  const isComing = !data && !problem && !typo;
  const record = async ({ tag }: Settlement) => {
    isStale.value = false;
    try {
      await backend.recordSettlement({ ...askedFor(chosen), ...terms }, tag);
      chooseAll();
    } catch (error) {
      if (troubleOf(error).code !== "stale") throw error;
      isStale.value = true;
    }
    scrollToTop();
  };
  const isAway = open.link.value === "lost";
  return (
    <>
      <div class="heading">
        <Title>{t("settle-up")}</Title>
        <Button
          class="pill some-games"
          aria-pressed={chosen.isChoosing}
          onTap={() => (chosen.isChoosing ? chooseAll() : change({ isChoosing: true }))}
        >
          {t("which-games")}
        </Button>
      </div>
      {chosen.isChoosing && <PeriodPicker chosen={chosen} onChange={change} typo={typo} hasThisGame={hasThisGame} />}
      {isStale.value && <Note role="alert">{t("record-stale")}</Note>}
      {(owed || !unpaid.length || chosen.isChoosing || !data) && <Summary {...answer} />}
      {data && <Notices settlement={data} />}
      {owed && <Debts settlement={owed} />}
      {(owed || isComing) && (
        <ChipValue value={value} last={data?.chip_value} reading={reading} onChange={changeValue} />
      )}
      {unpaid.map((settlement) => (
        <Recorded key={settlement.id} settlement={settlement} />
      ))}
      {(owed || isComing) && (
        <Folded title={t("how-it-adds-up")}>
          {owed && <Figures settlement={owed} />}
          <b>{t("left-on-star")}</b>
          <Options
            label={t("left-on-star")}
            options={LEFTOVERS.map((one) => [one, t(`leftover-${one}`)])}
            value={leftover}
            onChange={(leftover) => changeTerms({ leftover })}
          />
        </Folded>
      )}
      {owed && (
        <Folded title={t("send-text")}>
          <AsText title={t("settle-up")} text={owed.text} />
        </Folded>
      )}
      <Households />
      {latest && (
        <div class="panel list earlier">
          <Button class="item" onTap={() => go("settlements")}>
            {t("settlements")}
          </Button>
        </div>
      )}
      {owed && canPlay() && (
        <Dock>
          <p class="length">{t(isAway ? "record-away" : "record-hint")}</p>
          <Button
            class="primary large"
            disabled={isAway || Boolean(reading.doubt) || isBusy("record")}
            onTap={() => attempt(() => record(owed), "record")}
          >
            {t("record-settlement")}
          </Button>
        </Dock>
      )}
    </>
  );
}

function askToUntick({ settlement, payment, text }: EarlierPayment): void {
  askFirst({ title: t("untick-question"), text, yes: t("untick") }, () =>
    attempt(() => backend.tick(settlement, payment, false), "untick"),
  );
}

function Notices({ settlement: { notices, already_paid } }: { settlement: Settlement }) {
  if (!notices.length) return null;
  return (
    <ul class="note stack" aria-label={t("notices")}>
      {notices.map(({ text }) => {
        const paid = canPlay() && already_paid.find((it) => it.text === text);
        return (
          <li class="row">
            <span class="told">{text}</span>
            {paid && (
              <Button class="untick" onTap={() => askToUntick(paid)}>
                {t("untick")}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Debts({ settlement: { payments } }: { settlement: Settlement }) {
  return (
    <ul class="felt debts" aria-label={t("settle-up")}>
      {payments.map(({ text }) => (
        <li>{text}</li>
      ))}
      {!payments.length && <li>{t("nobody-pays")}</li>}
    </ul>
  );
}
