// All that is needed less often than once a deal.

import { ALONE } from "../../device/host.ts";
import { canSpeak } from "../../device/speech.ts";
import { choices, choose } from "../../state/choices.ts";
import { canPlay, connection, disputes, holdings, open, shown } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { loadLanguage } from "../../state/language.ts";
import { go } from "../../state/navigation.ts";
import { Button, Toggle } from "../../ui/buttons.tsx";
import { Panel } from "../../ui/layout.tsx";
import { LANGUAGES, type Language, language, t, type Word } from "../../words/words.ts";
import { isOpen } from "../common/deals.ts";
import { attempt } from "../common/questions.tsx";
import { askToExtend, askToFinish, askToVoid } from "../corrections/questions.tsx";

/** `to` is a screen, or an action. */
function Item({ word, to }: { word: Word; to: string | (() => void) }) {
  return (
    <Button class="item" onTap={typeof to === "string" ? () => go(to) : to}>
      {t(word)}
    </Button>
  );
}

export function Menu() {
  const [table, game, held] = [open.table.value, shown.game.value, shown.held.value];
  const isUnlocked = Boolean(table) && open.link.value !== "locked";
  const { running, newest } = open.lists.value;
  const hasTable = isUnlocked && !open.isGameOnly.value;
  const hasEarlier = holdings.gamesAt(open.id).length > 1 || (newest?.number ?? 0) > 1;
  const hasOthers = running.length > 1 || (hasTable && hasEarlier);
  return (
    <>
      <h1>{table?.name ?? "Kortbord"}</h1>
      <Panel title={t("this-table")}>
        <div class="list">
          {hasTable && canPlay() && <Item word="new-game" to="start" />}
          {isUnlocked && hasOthers && <Item word="choose-game" to="running" />}
          {hasTable && (
            <>
              {!ALONE && <Item word="share" to="share" />}
              <Item word="settle-up" to="settle" />
              <Item word="season" to="season" />
              <Item word="history" to="history" />
              {canPlay() && <Item word="bin" to="bin" />}
            </>
          )}
          <Item word="tables" to="tables" />
          {isUnlocked && !hasTable && <p class="hint">{t("game-only-hint")}</p>}
        </div>
      </Panel>
      {isUnlocked && game && canPlay() && !(held && disputes.in(held)) && <ThisGame game={game} />}
      <ThisPhone />
    </>
  );
}

function ThisGame({ game }: GameProps) {
  const isBetween = !isOpen(game) && game.phase !== "finished";
  return (
    <Panel title={t("this-game")}>
      <div class="list">
        <Item word="say" to="say" />
        {game.deals_done > 0 && <Item word="amend-deal" to="sheet" />}
        {game.phase !== "finished" && <Item word="misdeal" to={() => askToVoid(game)} />}
        {game.phase === "playing" && game.hands && <Item word="recount" to="recount" />}
        {isBetween && <Item word="change-seats" to="seating" />}
        {isBetween && <Item word="deal-otherwise" to="dealing" />}
        {Object.entries(screensOf(game.kind).own).map(([screen, { menu }]) => menu && <Item word={menu} to={screen} />)}
        <Item word="one-more-lap" to={() => askToExtend(game)} />
        {isBetween && <Item word="finish-game" to={() => askToFinish(game)} />}
        <Item word="about" to="about" />
        {isOpen(game) && <p class="hint">{t("between-deals-hint")}</p>}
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
