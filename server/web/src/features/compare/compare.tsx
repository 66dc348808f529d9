// A game whose log has moved on: the scores on each side, and then what to do with this phone's entries.

import type { PlacedEntry, Plan } from "../../../generated/referee.js";
import { ALONE } from "../../device/host.ts";
import { disputes, shown, views } from "../../state/engine.ts";
import { formsOf, type GameProps } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import type { Dispute, Wish } from "../../sync/disputes.ts";
import { classes } from "../../ui/classes.ts";
import { Note, Panel, Pending, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { useRewrite } from "../common/entering.tsx";
import { OwnEntry, textOf } from "./own-entry.tsx";
import { type Side, Sides, scoresOf } from "./sides.tsx";
import { OtherWays, WayOn } from "./ways-on.tsx";
import { wishesIn } from "./wishes.ts";

/** The scores of more players would push the choices off a phone's screen. */
const FEW = 6;

export function Compare({ dispute }: { dispute: Dispute }) {
  const { own } = dispute;
  const [wishes, change, clear] = wishesIn(dispute);
  const wishOf = ({ index }: PlacedEntry): Wish | undefined => wishes[own[index].key];
  const wish = (placed: PlacedEntry, more: Wish) => {
    const about = own[placed.index];
    change({ [about.key]: { ...wishOf(placed), ...more, about } });
  };
  const rewriting = place.value.screen === "rewrite" ? place.value.entry : undefined;
  const { data: plan, problem } = disputes.plan(dispute, wishes, rewriting);
  if (!plan) {
    return (
      <>
        <Title>{t("not-recorded")}</Title>
        <Pending problem={problem} />
      </>
    );
  }

  const rewritten = plan.own.find(({ index, can_rewrite }) => index === rewriting && can_rewrite);
  if (rewritten) {
    const choice = wishOf(rewritten)?.choice ?? "enter";
    return <Rewrite game={plan.game} placed={rewritten} onDone={(instead) => wish(rewritten, { choice, instead })} />;
  }
  return <BothSides dispute={dispute} plan={plan} onWish={wish} onSaved={clear} />;
}

interface Props {
  dispute: Dispute;
  plan: Plan;
  onWish: (placed: PlacedEntry, wish: Wish) => void;
  onSaved: () => void;
}

function BothSides({ dispute, plan, onWish, onSaved }: Props) {
  useLook("wide");
  const { held, line, shared, isGone } = dispute;
  const isOvertaken = shared < line.length && !isGone;
  const theirName = t(isOvertaken && !ALONE ? "other-phone" : "saved-now");
  const ours: Side = [t("this-phones"), plan.own_scores];
  const sides: Side[] = isGone
    ? [ours]
    : [[theirName, scoresOf(shown.game.value)], ours, [t("after-saving"), scoresOf(plan.game)]];
  const deals = [...new Set(plan.own.map(({ deal }) => deal))].sort((one, other) => one - other);
  const why = isGone ? t("game-gone") : held.refusal?.detail;
  return (
    <>
      <Title sub={t("compare-hint")}>{t(isOvertaken ? "overtaken" : "not-recorded")}</Title>
      {why && <Note role="alert">{why}</Note>}
      <div class={classes("split clash", plan.own_scores.length > FEW && "choices-first")}>
        <Sides sides={sides} />
        <div class="stack">
          {deals.map((deal) => (
            <Panel title={t("deal", { deal })} look="list">
              {plan.own
                .filter((placed) => placed.deal === deal)
                .map((placed) => (
                  <div class="own-entry">
                    {isGone ? textOf(placed) : <OwnEntry placed={placed} onWish={(more) => onWish(placed, more)} />}
                  </div>
                ))}
            </Panel>
          ))}
          <Theirs title={theirName} plan={plan} />
        </div>
        <OtherWays dispute={dispute} />
      </div>
      <WayOn dispute={dispute} placed={plan.own} onSaved={onSaved} />
    </>
  );
}

/** What the other side has entered, but for the results that already stand beside this phone's. */
function Theirs({ title, plan }: { title: string; plan: Plan }) {
  const others = plan.theirs.filter(
    ([deal, { type }]) => !plan.own.some(({ twin }) => twin?.deal === deal && twin.result.type === type),
  );
  const lines = [
    ...plan.undone.map(([deal, event]) => ({ deal, text: t("taken-back", { entry: views.describe(event) }) })),
    ...others.map(([deal, event]) => ({ deal, text: views.describe(event) })),
  ];
  if (!lines.length) return null;
  return (
    <Panel title={title} look="list">
      {lines.map(({ deal, text }) => (
        <p class="their-entry">
          <span class="told">{text}</span> <small>{t("deal", { deal })}</small>
        </p>
      ))}
    </Panel>
  );
}

/** The game's own form for a deal's end, filled from a waiting entry. */
function Rewrite({
  game,
  placed,
  onDone,
}: GameProps & { placed: PlacedEntry; onDone: (events: PlacedEntry["shown"]) => void }) {
  const [{ DealEnd }, { shown }] = [formsOf(game.kind), placed];
  useRewrite((event) => onDone([...shown.slice(0, -1), event]));
  return <DealEnd game={game} given={shown[shown.length - 1]} />;
}
