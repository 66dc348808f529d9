// The keypad. A phone's own has no minus on its number pad, and would cover the players.

import { ArrowRight, Delete } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { ERASE } from "./typing.ts";

interface Props {
  /** A key may be tapped twice in a row for as long as this stays the same. */
  scope: string;
  onPress: (key: string) => void;
  onNext: () => void;
  onLeave: () => void;
  onRestZero?: () => void;
  /** The boxes. */
  children: ComponentChildren;
}

/** A keyboard works it too, and its Tab goes from box to box. */
export function Keypad({ scope, onPress, onNext, onLeave, onRestZero, children }: Props) {
  const repeating = { "data-repeats": scope, tabIndex: -1 };
  const digit = (key: string) => (
    <Button class="key digit" {...repeating} onTap={() => onPress(key)}>
      {key}
    </Button>
  );
  const type = (event: KeyboardEvent) => {
    const [pad, target] = [event.currentTarget, event.target] as HTMLElement[];
    const isOnButton = target !== pad && !target.matches(".box");
    const isTyped = event.key === ERASE || (event.key.length === 1 && !(event.key === " " && isOnButton));
    const goesOn = event.key === "Enter" && !isOnButton;
    if (event.key === "Tab") onLeave();
    if ((!isTyped && !goesOn) || event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    if (goesOn) onNext();
    else onPress(event.key.replace("−", "-"));
    // After the rendering, which marks the box.
    queueMicrotask(() => pad.querySelector<HTMLElement>("[aria-current=true]")?.focus());
  };
  return (
    // biome-ignore lint/a11y: it only gathers the keys that are typed on the buttons within
    <div class="scoring" tabIndex={-1} autoFocus onKeyDown={type} data-testid="scoring">
      {children}
      <div class="keypad" role="group" aria-label={t("keypad")}>
        {[..."123"].map(digit)}
        <Button class="key" aria-label={t("erase")} {...repeating} onTap={() => onPress(ERASE)}>
          <Icon of={Delete} />
        </Button>
        {[..."456"].map(digit)}
        <Button class="key" aria-label={t("minus")} tabIndex={-1} onTap={() => onPress("-")}>
          −
        </Button>
        {[..."789"].map(digit)}
        <Button class="key" aria-label={t("plus")} tabIndex={-1} onTap={() => onPress("+")}>
          +
        </Button>
        <Button disabled={!onRestZero} onTap={() => onRestZero?.()}>
          {t("rest-zero")}
        </Button>
        {digit("0")}
        <Button class="onward" data-repeats="next" tabIndex={-1} onTap={onNext}>
          {t("next-player")}
          <Icon of={ArrowRight} />
        </Button>
      </div>
    </div>
  );
}
