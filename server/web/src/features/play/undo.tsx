// Undo and Redo, on the screens that show the game.

import { Redo2, Undo2 } from "lucide-preact";
import { shown } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { enter } from "../common/entering.tsx";
import { askFirst } from "../common/questions.tsx";

function UndoLabel({ game: { undo } }: GameProps) {
  return (
    <span class="told">
      {t("undo")} <small class="clamped">{undo?.text ?? t("nothing-to-undo")}</small>
    </span>
  );
}

export function Undo({ game }: GameProps) {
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
  return (
    <Button class="undo" disabled={!game.undo} onTap={undo}>
      <Icon of={Undo2} />
      <UndoLabel game={game} />
    </Button>
  );
}

/** It stands far from Undo, so that no tap meant as one more undo can redo. */
export function Redo({ game }: GameProps) {
  if (!game.redo) return null;
  return (
    <Button class="redo" aria-label={`${t("redo")}: ${game.redo.text}`} onTap={() => enter(game, { type: "redo" })}>
      <Icon of={Redo2} />
      {t("redo")}
    </Button>
  );
}
