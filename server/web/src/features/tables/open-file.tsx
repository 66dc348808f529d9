// Makes a table of a file, or adds its games to the open one.

import { FolderOpen, Table2 } from "lucide-preact";
import type { Keep } from "../../backends/backend.ts";
import { ask, dismiss } from "../../state/dialog.ts";
import { backend, open, referee } from "../../state/engine.ts";
import { go, place } from "../../state/navigation.ts";
import { Button, FileItem, Item } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { answer, attempt, Cancel, isBusy, tell } from "../common/questions.tsx";
import { makeTable } from "./make-table.ts";
import { canAddGames, pickSheet } from "./picked-sheet.ts";
import { knownAs } from "./save-table.ts";

export function OpenFile() {
  return (
    <>
      <FileItem
        icon={FolderOpen}
        label={t(isBusy("import") ? "loading" : "open-file")}
        onPick={(file) => attempt(() => openFile(file))}
      />
      <Item icon={Table2} look="leads" onTap={() => bringInSheet()}>
        {t("bring-in-sheet")}
      </Item>
    </>
  );
}

async function bringInSheet(file?: File): Promise<void> {
  await pickSheet(file);
  go("old-sheet");
}

async function openFile(file: File): Promise<unknown> {
  const start = new Uint8Array(await file.slice(0, 1 << 16).arrayBuffer());
  if (!referee.ask((module) => module.mayBeExport(start))) return bringInSheet(file);
  const asNew = () => attempt(() => makeTable(file), "import");
  const table = open.table.value;
  if (!table || !canAddGames()) return asNew();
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
