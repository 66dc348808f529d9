// Both sides of a game whose log has moved on, deal by deal.

import type { ComponentChildren } from "preact";
import { ALONE } from "../../device/host.ts";
import { disputes, views } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import type { Dispute, Placed, Wish } from "../../sync/disputes.ts";
import { Note, Panel, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { useRewrite } from "../common/entering.tsx";
import { Scores } from "../common/scores.tsx";
import { OwnEntry, textOf } from "./own-entry.tsx";
import { WaysOn } from "./ways-on.tsx";
import { wishesIn } from "./wishes.ts";

export function Compare({ dispute }: { dispute: Dispute }) {
  const { held, own, line, shared, isGone } = dispute;
  const [wishes, change, clear] = wishesIn(dispute);
  const wishOf = ({ index }: Placed): Wish | undefined => wishes[own[index].key];
  const wish = (placed: Placed, more: Wish) => {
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

  const theirs = [
    ...plan.undone.map(([deal, event]) => ({ deal, text: t("taken-back", { entry: views.describe(event) }) })),
    ...plan.theirs.map(([deal, event]) => ({ deal, text: views.describe(event) })),
  ];
  const deals = [...new Set([...theirs, ...plan.own].map(({ deal }) => deal))].sort((one, other) => one - other);
  const ours = (placed: Placed) =>
    isGone ? textOf(placed) : <OwnEntry placed={placed} onWish={(more) => wish(placed, more)} />;
  const why = isGone ? t("game-gone") : held.refusal?.detail;
  return (
    <>
      <Title sub={t("compare-hint")}>{t(shared < line.length && !isGone ? "overtaken" : "not-recorded")}</Title>
      {why && <Note role="alert">{why}</Note>}
      {deals.map((deal) => (
        <Panel title={t("deal", { deal })}>
          <Side
            title={t(ALONE ? "in-other-tab" : "on-server")}
            lines={theirs.filter((it) => it.deal === deal).map(({ text }) => text)}
          />
          <Side title={t("on-this-phone")} lines={plan.own.filter((it) => it.deal === deal).map(ours)} />
        </Panel>
      ))}
      {!isGone && (
        <Panel title={t("after-saving")}>
          <Scores game={plan.game} />
        </Panel>
      )}
      <WaysOn dispute={dispute} placed={plan.own} onSaved={clear} />
    </>
  );
}

function Side({ title, lines }: { title: string; lines: ComponentChildren[] }) {
  return (
    <>
      <h3>{title}</h3>
      <ul class="side" aria-label={title}>
        {lines.length ? lines.map((line) => <li>{line}</li>) : <li class="hint">{t("nothing-here")}</li>}
      </ul>
    </>
  );
}

/** The game's own form for a deal's end, filled from a waiting entry. */
function Rewrite({ game, placed, onDone }: GameProps & { placed: Placed; onDone: (events: Placed["shown"]) => void }) {
  const [{ DealEnd }, { shown }] = [screensOf(game.kind), placed];
  useRewrite((event) => onDone([...shown.slice(0, -1), event]));
  return <DealEnd game={game} given={shown[shown.length - 1]} />;
}
