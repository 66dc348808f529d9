// Tables in the bin: those that this phone has deleted, and the one whose play link it has open.

import { backend, holdings, open, openTable } from "../../state/engine.ts";
import { place } from "../../state/navigation.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note, Panel } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { attempt, tell } from "../common/questions.tsx";
import { knownAs } from "../tables/save-table.ts";
import { Binned } from "./bin.tsx";
import { Undoable } from "./undoable.tsx";

async function restore(table: KnownTable): Promise<void> {
  await backend.restoreTable(table);
  openTable(table.key);
}

/** Why the table that was open is not, with the way back. */
export function ClosedTable() {
  const [linked, deleted] = [open.binned.value, holdings.binnedTables.find(({ id }) => id === place.value.binned)];
  if (deleted)
    return <Undoable text={t("table-binned", { table: knownAs(deleted).title })} onUndo={() => restore(deleted)} />;
  if (open.link.value !== "locked") return null;
  return (
    <>
      <Note role="alert">{linked?.detail ?? t("locked")}</Note>
      {linked && (
        <Button class="primary" onTap={() => attempt(() => restore(linked), "restore")}>
          {t("bring-table-back")}
        </Button>
      )}
    </>
  );
}

export function BinnedTables() {
  if (!holdings.binnedTables.length) return null;
  const remove = async (table: KnownTable) => {
    await backend.deleteTableForGood(table);
    if (holdings.tables.some(({ id }) => id === table.id))
      tell(t("not-deleted"), t("table-is-back", { table: knownAs(table).title }), { stays: true });
    else if (table.key === open.key.value) openTable(holdings.tables[0]?.key ?? "", { screen: "tables" });
  };
  return (
    <Panel title={t("bin-tables")} look="list">
      <ul class="list">
        {holdings.binnedTables.map((table) => {
          const { title, day } = knownAs(table);
          return (
            <Binned
              key={table.key}
              title={day ? `${title}, ${day}` : title}
              goesAt={`${table.goes_at}`}
              warning={t("delete-table-hint", { table: title })}
              onRestore={() => restore(table)}
              onDelete={() => remove(table)}
            />
          );
        })}
      </ul>
    </Panel>
  );
}
