// The page's one dialog.

import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dealOf } from "../features/common/deals.ts";
import { Message } from "../features/common/questions.tsx";
import { dismiss, type Question, question } from "../state/dialog.ts";
import { shown } from "../state/engine.ts";
import { classes } from "../ui/classes.ts";
import { t } from "../words/words.ts";

/** The question, or why it has lapsed. */
const asked = computed((): Question | undefined => {
  const deal = question.value?.deal;
  const game = deal && shown.game.value;
  if (!game || deal === dealOf(game)) return question.value;
  return { ...question.value, title: t("overtaken"), Body: () => <Message text={t("deal-overtaken", { deal })} /> };
});

export function Dialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const showIfAsked = () => {
    if (!question.peek() || dialog.current?.open) return;
    dialog.current?.showModal();
    // The browser scrolls to its first button.
    dialog.current?.scrollTo(0, 0);
  };
  useLayoutEffect(showIfAsked);
  // Closing it lays the page out, so that comes before the page has changed.
  useLayoutEffect(() => effect(() => void (question.value || dialog.current?.close())), []);
  const cancel = (event: Event) => {
    event.preventDefault();
    dismiss();
  };
  const { title, Body, isHigh } = asked.value ?? {};
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is `cancel`
    <dialog
      ref={dialog}
      class={classes("paper", isHigh && "high")}
      aria-labelledby="question"
      onCancel={cancel}
      // A browser may close it unasked, while something still needs an answer.
      onClose={showIfAsked}
      onClick={(event) => event.target === event.currentTarget && dismiss()}
    >
      {/* A new title makes new buttons, so a finger on its way to one question cannot answer another. */}
      {Body && (
        <div class="stack" key={title}>
          <h2 id="question">{title}</h2>
          <Body />
        </div>
      )}
    </dialog>
  );
}
