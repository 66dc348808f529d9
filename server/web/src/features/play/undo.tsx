// Undo and Redo, at the foot of the screens that show the game.

import { Undo2 } from "lucide-preact";
import { shown } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { enter } from "../common/entering.tsx";
import { askFirst } from "../common/questions.tsx";

interface Props extends GameProps {
  /** The buttons stay through a dispute, or a second tap on Save would land on Undo. */
  isDisputed: boolean;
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

export function Undo({ game, isDisputed }: Props) {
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
    <Button class="undo" disabled={!game.undo || isDisputed} onTap={undo}>
      <Icon of={Undo2} />
      <UndoLabel game={game} />
    </Button>
  );
}

export function Redo({ game, isDisputed }: Props) {
  if (!game.redo) return null;
  return (
    <Button
      class="redo"
      aria-label={`${t("redo")}: ${game.redo.text}`}
      disabled={isDisputed}
      onTap={() => enter(game, { type: "redo" })}
    >
      <Icon of={Undo2} />
      {t("redo")}
    </Button>
  );
}
