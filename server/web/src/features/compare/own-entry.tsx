// One of this phone's entries in a dispute, with what the table can choose for it.

import { views } from "../../state/engine.ts";
import { go } from "../../state/navigation.ts";
import type { Placed, Wish } from "../../sync/disputes.ts";
import { Button, Toggle } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";

export function textOf({ shown, is_undo }: Placed): string {
  const entry = shown.map((event) => views.describe(event, false)).join(". ");
  return is_undo ? t("taken-back", { entry }) : entry;
}

interface Props {
  placed: Placed;
  onWish: (wish: Wish) => void;
}

export function OwnEntry({ placed, onWish }: Props) {
  const { fit, known, choice, problem, remedy, can_rewrite } = placed;
  if (fit === "covered") return textOf(placed);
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
        <p class="refusal" role="alert">
          {problem.detail}
        </p>
      )}
      {choice !== "leave_out" && (remedy || can_rewrite) && (
        <div class="buttons">
          {can_rewrite && <Button onTap={() => go("rewrite", { entry: placed.index })}>{t("change")}</Button>}
          {remedy && (
            <Button onTap={() => onWish({ instead: remedy })}>{t(isLap ? "one-more-lap" : "overrule")}</Button>
          )}
        </div>
      )}
    </>
  );
}

/** Both sides have ended the same deal. */
function Rival({ placed, onWish }: Props) {
  const { known, deal } = placed;
  const option = (choice: Placed["choice"], label: string) => (
    <Button aria-pressed={choice === placed.choice} onTap={() => onWish({ choice })}>
      {label}
    </Button>
  );
  return (
    <>
      <b>{textOf(placed)}</b>
      {known && <small>{t("already-there")}</small>}
      <div class="buttons" role="group" aria-label={t("deal", { deal })}>
        {option("leave_out", t(known ? "same-deal" : "theirs-counts"))}
        {!known && option("enter", t("ours-counts"))}
        {option("new_deal", t("another-deal"))}
      </div>
    </>
  );
}

function Switch({ placed, onWish }: Props) {
  const { fit, known, choice, deal } = placed;
  return (
    <>
      <Toggle isOn={choice !== "leave_out"} onChange={(isOn) => onWish({ choice: isOn ? "enter" : "leave_out" })}>
        {textOf(placed)}
      </Toggle>
      {(known || fit === "late") && <small>{known ? t("already-there") : t("late-entry", { deal })}</small>}
    </>
  );
}
