// The table's links, and the way in for a television.

import { troubleOf } from "../../api/refusal.ts";
import type { Links } from "../../api/types.ts";
import { draft } from "../../state/drafts.ts";
import { canPlay, client, connection, fetched, open, shown } from "../../state/engine.ts";
import { Button, Options } from "../../ui/buttons.tsx";
import { Note, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askGravely, tell } from "../common/questions.tsx";
import { Admit } from "./admit.tsx";
import { LinkPanel } from "./link.tsx";
import { isTelevision, OtherTable } from "./pairing.tsx";

async function replaceKeys(): Promise<void> {
  try {
    await connection.replaceKeys();
  } catch (error) {
    if (troubleOf(error).status) throw error;
    tell(t("replace-keys"), t("replace-keys-unsure"));
  }
}

export function Invite() {
  const [key, game] = [open.key.value, shown.held.value?.remote];
  const [{ to }, change] = draft("share", "", { to: open.lists.value.running.length > 1 ? "game" : "table" });
  const isOneGame = game && to === "game";
  const path = open.path(isOneGame ? `/links?game=${game}` : "/links");
  const { data: links, problem } = fetched.get("links", key + path, "", () => client.call<Links>("GET", path, { key }));
  const targets: [string, string][] = [
    ["table", t("to-table")],
    ["game", t("to-game", { number: shown.game.value?.number })],
  ];
  const askToReplace = () =>
    askGravely(t("replace-keys-question"), t("replace-keys-hint"), t("replace-keys"), replaceKeys);
  return (
    <>
      <Title>{t("share")}</Title>
      {links?.reachable === false && <Note>{t("not-reachable")}</Note>}
      <OtherTable />
      {game && <Options label={t("share")} options={targets} value={to} onChange={(to) => change({ to })} />}
      {!links && <Pending problem={problem} />}
      {links?.play && (
        <LinkPanel title={t("play-link")} hint={t(isOneGame ? "play-game-hint" : "play-link-hint")} link={links.play} />
      )}
      {links && (
        <LinkPanel
          title={t("watch-link")}
          hint={t(isOneGame ? "watch-game-hint" : "watch-link-hint")}
          link={links.watch}
        />
      )}
      {!isTelevision() && <Admit watchUrl={links?.watch.url} />}
      {canPlay() && (
        <Button class="plain grave" onTap={askToReplace}>
          {t("replace-keys")}
        </Button>
      )}
    </>
  );
}
