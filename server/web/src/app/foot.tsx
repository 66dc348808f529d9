// The foot of the page: Undo where the game is shown, and how much waits.

import { computed } from "@preact/signals";
import { MessageSquareText } from "lucide-preact";
import { Redo, Undo } from "../features/play/undo.tsx";
import { choices } from "../state/choices.ts";
import { canPlay, holdings, open, referee, shown } from "../state/engine.ts";
import { nameOf } from "../state/kinds.ts";
import { go, place } from "../state/navigation.ts";
import { Button } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/icon.tsx";
import { listed } from "../words/formats.ts";
import { t } from "../words/words.ts";
import { isAboutGame, isComparing, route } from "./screen.tsx";

/** Which foot the screen has, if any. */
export const foot = computed(() => {
  const game = shown.game.value;
  if (!game || !canPlay() || open.link.value === "locked") return undefined;
  if (isComparing.value || route.value.hasUndo) return "undo";
  // A form keeps the foot, or its Save would stand where Undo comes next.
  if (isAboutGame(route.value) && place.value.screen !== "start") return "form";
  return holdings.waitingAt(game.table) ? "passing" : undefined;
});

export function Foot() {
  const [game, kind, isDisputed] = [shown.game.value, foot.value, isComparing.value];
  if (!game || !kind) return null;
  const hasSay = kind === "undo" && referee.isReady && choices.value.sayButton && place.value.screen === "table";
  return (
    <footer class={classes(kind === "passing" && "passing", hasSay && "with-say")}>
      {kind === "undo" && <Undo game={game} isDisputed={isDisputed} />}
      {kind === "form" && <span class="whose clamped">{`${nameOf(game)} · ${listed(game.players)}`}</span>}
      <WaitingCount table={game.table} />
      {kind === "undo" && <Redo game={game} isDisputed={isDisputed} />}
      {hasSay && (
        <Button class="say" aria-label={t("say")} disabled={isDisputed} onTap={() => go("say")}>
          <Icon of={MessageSquareText} />
        </Button>
      )}
    </footer>
  );
}

/** It fades in after a moment, so it must stay the same element from one screen to the next. */
function WaitingCount({ table }: { table: string }) {
  const n = holdings.waitingAt(table);
  if (!n) return null;
  return (
    <span class="tag waiting" data-testid="waiting">
      {t("waiting", { n })}
    </span>
  );
}
