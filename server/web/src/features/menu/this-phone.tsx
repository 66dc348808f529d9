// What concerns this phone, whatever the table.

import { BookOpen, Layers, Vibrate, Volume2 } from "lucide-preact";
import { canBuzz } from "../../device/buzz.ts";
import { canSpeak } from "../../device/speech.ts";
import { choices, choose } from "../../state/choices.ts";
import { canPlay, connection, shown } from "../../state/engine.ts";
import { loadLanguage } from "../../state/language.ts";
import { go } from "../../state/navigation.ts";
import { Button, Item, Toggle } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/layout.tsx";
import { LANGUAGES, type Language, language, t } from "../../words/words.ts";
import { attempt } from "../common/questions.tsx";

async function changeLanguage(code: Language): Promise<void> {
  await loadLanguage(code);
  choose({ language: code });
  shown.heard.value = undefined;
  connection.connect();
}

export function ThisPhone() {
  return (
    <Panel title={t("this-phone")} look="list">
      <Item icon={Layers} look="leads" onTap={() => go("tables")}>
        {t("tables")}
      </Item>
      {/* A player has them in the game's menu. */}
      {!(canPlay() && shown.game.value) && (
        <Item icon={BookOpen} look="leads" onTap={() => go("rules")}>
          {t("rules")}
        </Item>
      )}
      <div class="languages">
        <div class="track" role="group" aria-label={t("language")}>
          {(Object.keys(LANGUAGES) as Language[]).map((code) => (
            <Button
              lang={code}
              aria-pressed={code === language.value}
              onTap={() => attempt(() => changeLanguage(code))}
            >
              {LANGUAGES[code]}
            </Button>
          ))}
        </div>
      </div>
      {canSpeak() && (
        <Toggle isOn={Boolean(choices.value.aloud)} onChange={(aloud) => choose({ aloud })}>
          <Icon of={Volume2} />
          <span class="told">{t("read-aloud")}</span>
        </Toggle>
      )}
      {canBuzz() && (
        <Toggle isOn={choices.value.buzzes !== false} onChange={(buzzes) => choose({ buzzes })}>
          <Icon of={Vibrate} />
          <span class="told">{t("buzz")}</span>
        </Toggle>
      )}
    </Panel>
  );
}
