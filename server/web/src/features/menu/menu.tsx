// The Table tab: what concerns the table, and this phone.

import { ALONE } from "../../device/host.ts";
import { canSpeak } from "../../device/speech.ts";
import { choices, choose } from "../../state/choices.ts";
import { backend, canPlay, connection, holdings, open, openTable, shown } from "../../state/engine.ts";
import { loadLanguage } from "../../state/language.ts";
import { go } from "../../state/navigation.ts";
import { Button, Item, Toggle } from "../../ui/buttons.tsx";
import { Panel, Title } from "../../ui/layout.tsx";
import { LANGUAGES, type Language, language, t, type Word } from "../../words/words.ts";
import { askText, attempt, isBusy } from "../common/questions.tsx";
import { saveTable, savingWord } from "../tables/save-table.ts";

function Link({ word, to }: { word: Word; to: string }) {
  return (
    <Item look="leads" onTap={() => go(to)}>
      {t(word)}
    </Item>
  );
}

export function Menu() {
  const table = open.table.value;
  const isUnlocked = Boolean(table) && open.link.value !== "locked";
  const { running, newest } = open.lists.value;
  const hasTable = isUnlocked && !open.isGameOnly.value;
  const hasEarlier = holdings.gamesAt(open.id).length > 1 || (newest?.number ?? 0) > 1;
  const hasOthers = running.length > 1 || (hasTable && hasEarlier);
  return (
    <>
      <Title>{table?.name ?? "Kortbord"}</Title>
      <Panel title={t("this-table")}>
        <div class="list">
          {hasTable && canPlay() && <Link word="new-game" to="start" />}
          {isUnlocked && hasOthers && <Link word="choose-game" to="running" />}
          {hasTable && (
            <>
              {!ALONE && <Link word="share" to="share" />}
              {canPlay() && <Link word="bin" to="bin" />}
            </>
          )}
          <Link word="tables" to="tables" />
          {isUnlocked && !hasTable && <p class="hint">{t("game-only-hint")}</p>}
        </div>
      </Panel>
      {hasTable && <ThisTable />}
      <ThisPhone />
    </>
  );
}

function ThisTable() {
  const table = open.table.value;
  if (!table) return null;
  const saving = savingWord(table);
  const askName = () =>
    askText({ title: t("rename-table"), label: t("name"), value: table.name ?? "" }, (name) => backend.name(name));
  const remove = async () => {
    await backend.deleteTable();
    openTable(holdings.tables[0]?.key ?? "", { screen: "tables", binned: table.id });
  };
  return (
    <Panel title={t("name")}>
      <div class="list">
        {canPlay() && (
          <Button class="item" onTap={askName}>
            {t("rename-table")}
          </Button>
        )}
        {saving ? (
          <Button class="item" onTap={() => saveTable(table)}>
            {t(isBusy("export") ? "exporting" : saving)}
          </Button>
        ) : (
          <p class="hint line">{t("export-away")}</p>
        )}
        {canPlay() && (
          <Button class="item grave" onTap={() => attempt(remove, "delete table")}>
            {t("delete-table")}
          </Button>
        )}
      </div>
    </Panel>
  );
}

async function changeLanguage(code: Language): Promise<void> {
  await loadLanguage(code);
  choose({ language: code });
  shown.heard.value = undefined;
  connection.connect();
}

function ThisPhone() {
  return (
    <Panel title={t("this-phone")}>
      <div class="buttons">
        {(Object.keys(LANGUAGES) as Language[]).map((code) => (
          <Button lang={code} aria-pressed={code === language.value} onTap={() => attempt(() => changeLanguage(code))}>
            {LANGUAGES[code]}
          </Button>
        ))}
      </div>
      {canSpeak() && (
        <Toggle isOn={Boolean(choices.value.aloud)} onChange={(aloud) => choose({ aloud })}>
          {t("read-aloud")}
        </Toggle>
      )}
    </Panel>
  );
}
