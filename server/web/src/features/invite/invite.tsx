// The table's links, one at a time.

import { troubleOf } from "../../api/refusal.ts";
import { draft } from "../../state/drafts.ts";
import { canPlay, connection, open, shown } from "../../state/engine.ts";
import { Button, Options } from "../../ui/buttons.tsx";
import { Note, Pending, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { askGravely, tell } from "../common/questions.tsx";
import { LinkPanel } from "./link.tsx";
import { linksTo } from "./links.ts";

const NAMES = { play: "play-link", watch: "watch-link" } as const;
/** For the table's link, and for a game's. */
const HINTS = { play: ["play-link-hint", "play-game-hint"], watch: ["watch-link-hint", "watch-game-hint"] } as const;
type Access = keyof typeof NAMES;

async function replaceKeys(): Promise<void> {
  try {
    await connection.replaceKeys();
  } catch (error) {
    if (troubleOf(error).status) throw error;
    tell(t("replace-keys"), t("replace-keys-unsure"));
  }
}

export function Invite() {
  const game = shown.held.value?.remote;
  const blank = { to: open.lists.value.running.length > 1 ? "game" : "table", access: "play" as Access };
  const [{ to, access: asked }, change] = draft("share", "", blank);
  const isOneGame = game && to === "game";
  const { data: links, problem } = linksTo(isOneGame ? game : undefined);
  const access = canPlay() ? asked : "watch";
  const link = links?.[access];
  const accesses: [Access, string][] = [
    ["play", t(NAMES.play)],
    ["watch", t(NAMES.watch)],
  ];
  const targets: [string, string][] = [
    ["table", t("to-table")],
    ["game", t("to-game", { number: shown.game.value?.number })],
  ];
  const askToReplace = () =>
    askGravely(t("replace-keys-question"), t("replace-keys-hint"), t("replace-keys"), replaceKeys);
  return (
    <>
      <Title sub={t("scan-hint")}>{t("share")}</Title>
      {canPlay() && (
        <Options label={t("which-link")} options={accesses} value={access} onChange={(access) => change({ access })} />
      )}
      {link ? (
        <LinkPanel title={t(NAMES[access])} hint={t(HINTS[access][isOneGame ? 1 : 0])} link={link} />
      ) : (
        <div class="panel invitation">
          <Pending problem={problem} />
        </div>
      )}
      {game && <Options label={t("link-opens")} options={targets} value={to} onChange={(to) => change({ to })} />}
      {links?.reachable === false && <Note>{t("not-reachable")}</Note>}
      {canPlay() && (
        <Button class="plain grave" onTap={askToReplace}>
          {t("replace-keys")}
        </Button>
      )}
    </>
  );
}
