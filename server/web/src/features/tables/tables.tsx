// The tables that this phone knows, and new ones.

import { Circle, CircleCheck, Download, Plus, Users, X } from "lucide-preact";
import { ALONE } from "../../device/host.ts";
import { forgetTable, holdings, open, openTable, views } from "../../state/engine.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { Button, IconButton, Item } from "../../ui/buttons.tsx";
import { Empty, Name, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { BinnedTables, ClosedTable } from "../bin/tables.tsx";
import { MayBeCleared } from "../common/may-be-cleared.tsx";
import { askGravely, askText } from "../common/questions.tsx";
import { unsent } from "../common/unsent.ts";
import { makeTable } from "./make-table.ts";
import { OpenFile } from "./open-file.tsx";
import { knownAs, saveTable, savingWord } from "./save-table.ts";

export function Tables() {
  const askName = () => askText({ title: t("new-table"), label: t("name") }, (name) => makeTable({ name }));
  return (
    <>
      <Title sub={t("tables-hint")}>{t("tables")}</Title>
      <ClosedTable />
      {holdings.tables.length ? (
        <ul class="panel list tables" aria-label={t("tables")}>
          {holdings.tables.map((table) => (
            <Line table={table} />
          ))}
        </ul>
      ) : (
        <Empty icon={Users} title={t("no-tables")}>
          {t("no-tables-hint")}
        </Empty>
      )}
      <div class="panel list">
        <Item icon={Plus} onTap={askName}>
          {t("new-table")}
        </Item>
        <OpenFile />
      </div>
      <p class="hint aside">{t(ALONE ? "own-tables-hint" : "join-table-hint")}</p>
      <MayBeCleared />
      <BinnedTables />
    </>
  );
}

function Line({ table }: { table: KnownTable }) {
  const { id, key, access } = table;
  const { title, day } = knownAs(table);
  const label = t("forget-table", { name: day ? `${title}, ${day}` : title });
  const waiting = unsent([id]);
  const saving = waiting && savingWord(table);
  const hint = waiting ? `${t("forget-hint")} ${t("forget-waiting")}` : t("forget-hint");
  const askToForget = () => askGravely(`${label}?`, hint, t("forget"), () => forgetTable(key));
  const isOpen = key === open.key.value;
  const notes = [
    day,
    access === "watch" && t("watch-only"),
    table.game && t("game-only"),
    isOpen && t("open-now"),
    waiting,
  ];
  return (
    <>
      <li class="row">
        <Item
          icon={isOpen ? CircleCheck : Circle}
          note={notes.filter(Boolean).join(" · ")}
          onTap={() => openTable(key)}
        >
          <Name>{title}</Name>
        </Item>
        {!ALONE && <IconButton icon={X} label={label} onTap={askToForget} />}
      </li>
      {saving && (
        <li>
          <Item icon={Download} onTap={() => saveTable(table)}>
            {t(saving)}
          </Item>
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
      <ul class="hint">
        {entries.map(({ event }) => (
          <li>{views.describe(event)}</li>
        ))}
      </ul>
      <Button onTap={askToDrop}>{t("drop-all")}</Button>
    </li>
  );
}
