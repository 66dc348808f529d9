// One of this phone's entries in a dispute, with what the table can choose for it.

import type { ComponentChildren } from "preact";
import type { PlacedEntry } from "../../../generated/referee.js";
import type { GameEvent } from "../../api/types.ts";
import { views } from "../../state/engine.ts";
import { go } from "../../state/navigation.ts";
import type { Wish } from "../../sync/disputes.ts";
import { Button, Options, Toggle } from "../../ui/buttons.tsx";
import { signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, rosterWith } from "../common/players.tsx";
import type { Figures } from "./sides.tsx";

const inWords = (events: GameEvent[]) => events.map((event) => views.describe(event, false)).join(". ");

export const textOf = ({ shown, is_undo }: PlacedEntry): string =>
  is_undo ? t("taken-back", { entry: inWords(shown) }) : inWords(shown);

interface Props {
  placed: PlacedEntry;
  onWish: (wish: Wish) => void;
}

export function OwnEntry({ placed, onWish }: Props) {
  const { fit, known, choice, problem, remedy, can_rewrite } = placed;
  if (fit === "covered") return <small>{textOf(placed)}</small>;
  if (fit === "too_late") {
    return (
      <>
        {textOf(placed)}
        <small>{t(known ? "already-there" : "too-late")}</small>
      </>
    );
  }
  const isLap = remedy?.[0].type === "extend" && placed.shown[0].type !== "extend";
  return (
    <>
      {fit === "rival" ? <Rival placed={placed} onWish={onWish} /> : <Switch placed={placed} onWish={onWish} />}
      {problem && (
        <p class="hint refusal" role="alert">
          {problem.detail}
        </p>
      )}
      {choice !== "leave_out" && (remedy || can_rewrite) && (
        <div class="pills">
          {can_rewrite && <Button onTap={() => go("rewrite", { entry: placed.index })}>{t("change")}</Button>}
          {remedy && (
            <Button onTap={() => onWish({ instead: remedy })}>{t(isLap ? "one-more-lap" : "overrule")}</Button>
          )}
        </div>
      )}
    </>
  );
}

/** How a deal ended, and what it did to each score. */
function Ending({ events, gains }: { events: GameEvent[]; gains: Figures }) {
  const everyone = rosterWith(gains.map(([player]) => player));
  // A loser is told well enough in words, and points in figures.
  const [hasFigures, isAllFigures] = [events[0].type !== "loser", events[0].type === "points" && gains.length];
  return (
    <>
      <span class={isAllFigures ? "unseen" : "how-ended"}>{inWords(events)}</span>
      {hasFigures && (
        <span class="deal-gains figure" aria-hidden>
          {gains.map(([player, gain]) => (
            <span>
              <Badge player={player} everyone={everyone} />
              {signed(gain)}
            </span>
          ))}
        </span>
      )}
    </>
  );
}

/** Both sides have ended the same deal. */
function Rival({ placed, onWish }: Props) {
  const { known, deal, twin, shown, gains } = placed;
  const option = (choice: PlacedEntry["choice"], label: string, told: ComponentChildren) => (
    <Button class="way" aria-pressed={choice === placed.choice} onTap={() => onWish({ choice })}>
      <span class="told">
        <b>{label}</b> {told}
      </span>
    </Button>
  );
  // The choices stay the same ones when it is said to be another deal, and so no longer known.
  if (twin && (known || inWords([twin.result]) === inWords(shown))) {
    const options: [PlacedEntry["choice"], string][] = [
      ["leave_out", t("same-deal")],
      ["new_deal", t("another-deal")],
    ];
    return (
      <>
        {textOf(placed)}
        <small>{twin.deal === deal ? t("already-there") : t("other-number", { deal: twin.deal })}</small>
        <Options
          label={t("deal", { deal })}
          options={options}
          value={placed.choice}
          onChange={(choice) => onWish({ choice })}
        />
      </>
    );
  }
  return (
    <div class="ways" role="group" aria-label={t("deal", { deal })}>
      {option("leave_out", t("theirs-counts"), twin && <Ending events={[twin.result]} gains={twin.gains} />)}
      {option("enter", t("ours-counts"), <Ending events={shown} gains={gains} />)}
      {option("new_deal", t("another-deal"), <small>{t("both-count")}</small>)}
    </div>
  );
}

function Switch({ placed, onWish }: Props) {
  const { fit, known, choice, deal } = placed;
  const note = known ? "already-there" : fit === "late" ? "late-entry" : fit === "missed" && "missed-deal";
  return (
    <Toggle isOn={choice !== "leave_out"} onChange={(isOn) => onWish({ choice: isOn ? "enter" : "leave_out" })}>
      <span class="told">
        {textOf(placed)} {note && <small>{t(note, { deal })}</small>}
      </span>
    </Toggle>
  );
}
