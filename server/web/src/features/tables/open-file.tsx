// Makes a table of a file, or adds its games to the open one.

import { FolderOpen } from "lucide-preact";
import type { Keep } from "../../backends/backend.ts";
import { ask, dismiss } from "../../state/dialog.ts";
import { backend, canPlay, open } from "../../state/engine.ts";
import { go, place } from "../../state/navigation.ts";
import { Button, FileItem } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { answer, attempt, Cancel, isBusy, tell } from "../common/questions.tsx";
import { makeTable } from "./make-table.ts";
import { knownAs } from "./save-table.ts";

export function OpenFile() {
  return <FileItem icon={FolderOpen} label={t(isBusy("import") ? "loading" : "open-file")} onPick={openFile} />;
}

async function openFile(file: File): Promise<unknown> {
  const asNew = () => attempt(() => makeTable(file), "import");
  const table = open.table.value;
  if (!table || !canPlay() || open.isGameOnly.value || open.link.value === "locked") return asNew();
  ask(t("add-games-question"), () => (
    <>
      <p>{t("add-games-hint", { table: knownAs(table).title })}</p>
      <div class="stack">
        <Button class="primary" onTap={answer(() => bringIn(file))}>
          {t("add-games")}
        </Button>
        <Button onTap={answer(asNew)}>{t("import-table")}</Button>
        <Cancel />
      </div>
    </>
  ));
}

/** The table chooses between copies that have parted. */
function bringIn(file: File, keep?: Keep): void {
  attempt(async () => {
    const { text, differing } = await backend.addGames(file, keep);
    if (["menu", "tables"].includes(place.value.screen)) go("history");
    if (!differing.length) return tell(t("file-read"), text, { stays: true });
    const Choices = () => (
      <>
        <p>{text}</p>
        <div class="stack">
          <Button onTap={answer(() => bringIn(file, "file"))}>{t("keep-file")}</Button>
          <Button onTap={answer(() => bringIn(file, "table"))}>{t("keep-table")}</Button>
          <Button class="plain" onTap={dismiss}>
            {t("not-now")}
          </Button>
        </div>
      </>
    );
    ask(t("copies-differ"), Choices, { stays: true });
  }, "import");
}
