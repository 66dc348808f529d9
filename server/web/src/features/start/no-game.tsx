// What a tab shows until there is a game.

import { Diamond, Table2, Trophy } from "lucide-preact";
import { canPlay, open } from "../../state/engine.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dock, Empty, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { NewGame } from "./new-game.tsx";

const ICONS = { sheet: Table2, season: Trophy };

export function NoGame({ tab }: { tab: string }) {
  if (open.isGameOnly.value) return <Waiting title={t("no-game-here")} text={t("game-only-gone")} />;
  if (tab === "sheet" || tab === "season") return <ToCome tab={tab} />;
  return canPlay() ? <NewGame /> : <Waiting title={t("no-games")} text={t("coming-game")} />;
}

function ToCome({ tab }: { tab: keyof typeof ICONS }) {
  useLook("wide");
  return (
    <>
      <Title>{t(`nav-${tab}`)}</Title>
      <Empty icon={ICONS[tab]} title={t("no-games")}>
        {t(`coming-${tab}`)}
      </Empty>
      {canPlay() && (
        <Dock look="idle">
          <Button class="primary" onTap={() => go("table")}>
            {t("first-game")}
          </Button>
        </Dock>
      )}
    </>
  );
}

function Waiting({ title, text }: { title: string; text: string }) {
  useLook("wide");
  return (
    <>
      <Title sub={open.table.value?.name}>Kortbord</Title>
      <Empty icon={Diamond} title={title}>
        {text}
      </Empty>
    </>
  );
}
