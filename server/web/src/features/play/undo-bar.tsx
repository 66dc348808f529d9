// The foot of the screens that show the game: Undo, Redo, and how much waits.

import { MessageSquareText, Undo2 } from "lucide-preact";
import { choices } from "../../state/choices.ts";
import { holdings, referee, shown } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { go, place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { enter } from "../common/entering.tsx";
import { askFirst } from "../common/questions.tsx";

export function WaitingCount({ table }: { table: string }) {
  const n = holdings.waitingAt(table);
  if (!n) return null;
  return (
    <span class="tag waiting" data-testid="waiting">
      {t("waiting", { n })}
    </span>
  );
}

function UndoLabel({ game: { undo } }: GameProps) {
  // Several events have a name, such as "deal 3", and one has a sentence.
  const colon = (undo?.count ?? 1) > 1 ? "" : ":";
  return (
    <span class="told clamped">
      <b>{t("undo") + colon}</b> <span>{undo?.text ?? t("nothing-to-undo")}</span>
    </span>
  );
}

/** It stays through a dispute, or a second tap on Save would land on it. */
export function UndoBar({ game, isDisputed }: GameProps & { isDisputed: boolean }) {
  const Warning = () => (
    <>
      <p>
        <b>{listed(game.players)}</b>
      </p>
      <p>{t(game.phase === "finished" ? "undo-old-hint" : "undo-other-hint")}</p>
      <p>
        <UndoLabel game={game} />
      </p>
    </>
  );
  const undo = () => {
    const act = () => enter(game, { type: "undo" });
    const isOld = game.phase === "finished" || game.id !== shown.home.value || shown.isGuess.value;
    if (isOld) askFirst({ title: t("undo-old-question", { number: game.number }), text: Warning, yes: t("undo") }, act);
    else act();
  };
  const hasSay = referee.isReady && choices.value.sayButton && place.value.screen === "table";
  return (
    <footer class={hasSay ? "with-say" : undefined}>
      <Button class="undo" disabled={!game.undo || isDisputed} onTap={undo}>
        <Icon of={Undo2} />
        <UndoLabel game={game} />
      </Button>
      <WaitingCount table={game.table} />
      {game.redo && (
        <Button
          class="redo"
          aria-label={`${t("redo")}: ${game.redo.text}`}
          disabled={isDisputed}
          onTap={() => enter(game, { type: "redo" })}
        >
          <Icon of={Undo2} />
          {t("redo")}
        </Button>
      )}
      {hasSay && (
        <Button class="say" aria-label={t("say")} disabled={isDisputed} onTap={() => go("say")}>
          <Icon of={MessageSquareText} />
        </Button>
      )}
    </footer>
  );
}
