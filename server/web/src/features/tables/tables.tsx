// The tables that this phone knows, and new ones.

import { X } from "lucide-preact";
import { ALONE } from "../../device/host.ts";
import { forgetTables, holdings, open, openTable, views } from "../../state/engine.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { Button, FileButton, IconButton } from "../../ui/buttons.tsx";
import { Name, Tag, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { BinnedTables, ClosedTable } from "../bin/tables.tsx";
import { MayBeCleared } from "../common/may-be-cleared.tsx";
import { askGravely, askText, isBusy } from "../common/questions.tsx";
import { makeTable } from "./make-table.ts";
import { openFile } from "./open-file.tsx";
import { knownAs, saveTable, savingWord } from "./save-table.ts";

export function Tables() {
  const askName = () => askText({ title: t("new-table"), label: t("name") }, (name) => makeTable({ name }));
  return (
    <>
      <Title sub={t(ALONE ? "own-tables-hint" : "tables-hint")}>{t("tables")}</Title>
      <ClosedTable />
      <MayBeCleared />
      {holdings.tables.length > 0 && (
        <ul class="panel list" aria-label={t("tables")}>
          {holdings.tables.map((table) => (
            <Line table={table} />
          ))}
        </ul>
      )}
      <Button onTap={askName}>{t("new-table")}</Button>
      <FileButton label={t(isBusy("import") ? "loading" : "open-file")} onPick={openFile} />
      <BinnedTables />
    </>
  );
}

function Line({ table }: { table: KnownTable }) {
  const { id, key, access } = table;
  const { title, day } = knownAs(table);
  const label = t("forget-table", { name: day ? `${title}, ${day}` : title });
  const n = holdings.waitingAt(id);
  const saving = n > 0 && savingWord(table);
  const hint = n ? `${t("forget-hint")} ${t("forget-waiting", { n })}` : t("forget-hint");
  const askToForget = () => askGravely(`${label}?`, hint, t("forget"), () => forgetTables((it) => it.key === key));
  const tags = (
    <>
      {access === "watch" && <Tag>{t("watch-only")}</Tag>}
      {table.game && <Tag>{t("game-only")}</Tag>}
      {key === open.key.value && <Tag>{t("open-now")}</Tag>}
      {n > 0 && <Tag>{t("waiting", { n })}</Tag>}
    </>
  );
  return (
    <>
      <li class="row">
        <Button class="game" onTap={() => openTable(key)}>
          {day ? (
            <>
              <span>{title}</span>{" "}
              <small>
                {day} {tags}
              </small>
            </>
          ) : (
            <span class="row">
              <Name>{title}</Name>
              {tags}
            </span>
          )}
        </Button>
        {!ALONE && <IconButton icon={X} label={label} onTap={askToForget} />}
      </li>
      {saving && (
        <li>
          <Button class="plain" onTap={() => saveTable(table)}>
            {t(saving)}
          </Button>
        </li>
      )}
      <Strays table={id} />
    </>
  );
}

/** Format 1 kept entries and no game, so those of a game that is deleted can only be read. */
function Strays({ table }: { table: string }) {
  const entries = holdings.leftOver(table).filter(({ gone }) => gone);
  if (!entries.length) return null;
  const askToDrop = () => askGravely(t("drop-question"), t("drop-hint"), t("drop"), () => holdings.dropOld(entries));
  return (
    <li class="note stack">
      {t("game-gone")}
      <ul class="side">
        {entries.map(({ event }) => (
          <li>{views.describe(event)}</li>
        ))}
      </ul>
      <Button onTap={askToDrop}>{t("drop-all")}</Button>
    </li>
  );
}
