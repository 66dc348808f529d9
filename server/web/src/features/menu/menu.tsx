// The Table tab: what concerns the table, and then this phone.

import { ArrowLeftRight, CircleX, Download, type LucideIcon, Pencil, Plus, QrCode, Trash, Tv } from "lucide-preact";
import { ALONE } from "../../device/host.ts";
import { backend, canPlay, holdings, open, openTable } from "../../state/engine.ts";
import { go } from "../../state/navigation.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { Button, IconButton, Item } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Panel, Title, useLook } from "../../ui/layout.tsx";
import { t, type Word } from "../../words/words.ts";
import { askText, attempt, isBusy } from "../common/questions.tsx";
import { OpenFile } from "../tables/open-file.tsx";
import { knownAs, saveTable, savingWord } from "../tables/save-table.ts";
import { ThisPhone } from "./this-phone.tsx";

export function Menu() {
  useLook("wide");
  const table = open.link.value === "locked" ? undefined : open.table.value;
  const whole = open.isGameOnly.value ? undefined : table;
  const askName = () =>
    askText({ title: t("rename-table"), label: t("name"), value: table?.name ?? "" }, (name) => backend.name(name));
  return (
    <>
      <Title
        sub={table && <span class="clamped one-line">{knownAs(table).title}</span>}
        actions={whole && canPlay() && <IconButton icon={Pencil} label={t("rename-table")} onTap={askName} />}
      >
        {t("nav-menu")}
      </Title>
      {whole && <Shortcuts />}
      <div class="split table-tab">
        {whole ? <ThisTable table={whole} /> : table ? <OneGame /> : <NoTable />}
        <ThisPhone />
      </div>
    </>
  );
}

function Shortcut({ icon, word, to }: { icon: LucideIcon; word: Word; to: string }) {
  return (
    <Button onTap={() => go(to)}>
      <Icon of={icon} />
      {t(word)}
    </Button>
  );
}

function Shortcuts() {
  return (
    <div class="buttons shortcuts">
      {canPlay() && <Shortcut icon={Plus} word="new-game" to="start" />}
      {!ALONE && <Shortcut icon={QrCode} word="share" to="share" />}
      {!ALONE && <Shortcut icon={Tv} word="television" to="television" />}
    </div>
  );
}

function OtherGame() {
  return (
    <Item icon={ArrowLeftRight} look="leads" onTap={() => go("running")}>
      {t("choose-game")}
    </Item>
  );
}

function ThisTable({ table }: { table: KnownTable }) {
  const { running, newest } = open.lists.value;
  const hasOthers = running.length > 1 || holdings.gamesAt(open.id).length > 1 || (newest?.number ?? 0) > 1;
  const saving = savingWord(table);
  const remove = async () => {
    await backend.deleteTable();
    openTable(holdings.tables[0]?.key ?? "", { screen: "tables", binned: table.id });
  };
  return (
    <Panel title={t("this-table")} look="list">
      {hasOthers && <OtherGame />}
      {saving ? (
        <Item icon={Download} onTap={() => saveTable(table)}>
          {t(isBusy("export") ? "exporting" : saving)}
        </Item>
      ) : (
        <p class="hint">{t("export-away")}</p>
      )}
      {canPlay() && (
        <>
          <OpenFile />
          <Item icon={Trash} look="leads" onTap={() => go("bin")}>
            {t("bin")}
          </Item>
          <Item icon={CircleX} look="grave" onTap={() => attempt(remove, "delete table")}>
            {t("delete-table")}
          </Item>
        </>
      )}
    </Panel>
  );
}

function OneGame() {
  return (
    <Panel title={t("this-table")} look="list">
      {open.lists.value.running.length > 1 && <OtherGame />}
      <p class="hint">{t("game-only-hint")}</p>
    </Panel>
  );
}

function NoTable() {
  return (
    <Panel title={t("this-table")} look="list">
      <p class="hint">{t(open.link.value === "locked" ? "locked" : "no-table-yet")}</p>
      <OpenFile />
    </Panel>
  );
}
