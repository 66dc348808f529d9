// Makes and opens a table, asking for the operator's key on a server that has one.

import { batch } from "@preact/signals";
import { troubleOf } from "../../api/refusal.ts";
import type { TableName } from "../../api/types.ts";
import { askToLast } from "../../device/lasting.ts";
import { backend, holdings, open, openTable } from "../../state/engine.ts";
import { t } from "../../words/words.ts";
import { askText } from "../common/questions.tsx";

/** `from` is a name, or an exported file. */
export async function makeTable(from: TableName | Blob, then?: () => void): Promise<void> {
  const make = async (operatorKey: string) => {
    const table = await backend.make(from, operatorKey);
    askToLast();
    batch(() => {
      holdings.remember(table);
      openTable(table.key);
      if (!(from instanceof Blob)) open.isEmpty.value = true;
      then?.();
    });
  };
  try {
    await make("");
  } catch (error) {
    if (troubleOf(error).status !== 401) throw error;
    askText(
      { title: t("operator-question"), label: t("operator-key"), hint: t("operator-hint"), isSecret: true },
      make,
    );
  }
}
