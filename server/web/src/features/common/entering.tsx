// From a tap to an entry: the referee hears it at once, and a refusal is put to the table.

import { useLayoutEffect } from "preact/hooks";
import { type Answer, troubleOf } from "../../api/refusal.ts";
import type { Entered, Game, GameEvent } from "../../api/types.ts";
import { buzz } from "../../device/buzz.ts";
import { clock } from "../../device/host.ts";
import { TRIAL } from "../../referee/referee.ts";
import { choices } from "../../state/choices.ts";
import { ask } from "../../state/dialog.ts";
import { entries, referee, shown, views } from "../../state/engine.ts";
import { MENDS } from "../../state/navigation.ts";
import type { Preview } from "../../sync/entries.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { dealOf } from "./deals.ts";
import { answer, askFirst, Message, tell, whenReady } from "./questions.tsx";

/** These make no sense after any change to the game. */
const EXACT = ["undo", "redo", "line", "withdraw", ...MENDS];

/** Whether a waiting entry is being rewritten, rather than a new one made. */
export const isTrial = (game: Game): boolean => game.id === TRIAL;

let rewrite: ((event: GameEvent) => void) | undefined;

/** Takes what a form enters in the trial game. */
export function useRewrite(take: (event: GameEvent) => void): void {
  useLayoutEffect(() => {
    rewrite = take;
  });
}

/** Whether the phone can answer for `game` itself yet. */
export const isHeld = (game: Game): boolean =>
  referee.isReady && (isTrial(game) || (shown.held.value?.id === game.id && Boolean(shown.game.value)));

/** A dry run, once the referee has come. */
export const preview = (game: Game, event: Entered | undefined): Answer<Preview> =>
  event && isHeld(game) ? entries.preview(game, event) : {};

/** The same, on the table's word. A mend has that in its result, if it has one. */
export function overruling<E extends Entered>(event: E): E {
  if (event.type === "line") return { ...event, text: `${event.text} --overrule` };
  if (!MENDS.some((mend) => mend === event.type)) return { ...event, overrule: true };
  return "result" in event && event.result ? { ...event, result: { ...event.result, overrule: true } } : event;
}

function tellRefusal(error: unknown, overrule: () => void): void {
  const { detail, can_overrule } = troubleOf(error);
  const Body = () => (
    <>
      <Message text={detail} />
      {can_overrule && <Button onTap={answer(overrule)}>{t("overrule")}</Button>}
    </>
  );
  ask(t("not-recorded"), Body, { isHigh: true });
}

/** Acts on the game as it was on the screen, or asks first if it has changed. */
function unlessOvertaken(game: Game, act: (game: Game) => void, isExact = false): void {
  const check = () => {
    const now = shown.game.value;
    if (now?.id !== game.id || now.deals_done !== game.deals_done || (now.seq !== game.seq && isExact))
      return tell(t("overtaken"), t("deal-overtaken", { deal: dealOf(game) }));
    if (now.seq === game.seq) return act(game);
    const text = t("meanwhile", { entry: now.undo?.text ?? t("undo") });
    askFirst({ title: t("overtaken"), text, yes: t("enter-anyway") }, () => unlessOvertaken(now, act));
  };
  whenReady(check, () => Boolean(shown.held.value));
}

/** `game` is as it was on the screen. `then` follows once the event is entered. */
export function enter(game: Game, event: Entered, then?: () => unknown): void {
  if (isTrial(game) && event.type !== "line") {
    rewrite?.(event);
    return void then?.();
  }
  const record = (game: Game) => {
    try {
      entries.record(game, event);
      if (choices.value.buzzes !== false) buzz();
      then?.();
    } catch (error) {
      tellRefusal(error, () => enter(game, overruling(event), then));
    }
  };
  unlessOvertaken(game, record, EXACT.includes(event.type));
}

/** Whether `after` has a deal more than `game`, and it is the one that another phone has just entered. */
function isJustEntered(game: Game, after: Game): boolean {
  const heard = shown.held.value?.heard;
  return heard?.seq === game.seq && views.isJustEntered({ game, after, age_ms: clock.now() - heard.at });
}

/** Enters `event`, after a question if it looks like one that is entered already. */
export function enterUnlessRepeated(game: Game, event: Entered, then: () => void): void {
  const act = () => enter(game, event, then);
  const { data } = preview(game, event);
  const repeat = data?.calls.find(({ code }) => /^(repeated_|same_as_last_deal)/.test(code))?.text;
  const text = data && isJustEntered(game, data.game) ? t("just-entered", { deal: game.deals_done }) : repeat;
  if (text && !isTrial(game)) askFirst({ title: t("again-question"), text, yes: t("enter-anyway") }, act);
  else act();
}
