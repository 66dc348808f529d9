import { Undo2 } from "lucide-preact";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { attempt } from "../common/questions.tsx";

/** Says what was just done, and offers to take it back. It stands where the thing was, and not at the foot as the game's own Undo. */
export function Undoable({ text, onUndo }: { text: string; onUndo: () => unknown }) {
  return (
    <div class="note row undoable">
      <span class="told" role="alert">
        {text}
      </span>
      <Button aria-label={`${t("undo")}: ${text}`} onTap={() => attempt(onUndo, text)}>
        <Icon of={Undo2} />
        {t("undo")}
      </Button>
    </div>
  );
}
