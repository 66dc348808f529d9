// A draw that is not the one due.

import { Seats } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Section, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

/** It opens on the draw that the other house rule would make, where there is one. */
export function OtherDraw({ game }: GameProps) {
  const other = game.svarteper?.other_draw;
  const likely = { player: other?.drawer ?? "", from: other?.offerer ?? "" };
  const [{ player, from }, change] = draft("draw", `${game.id} ${game.seq}`, likely);
  useLook("wide");
  return (
    <>
      <Title>{t("other-draw")}</Title>
      <div class="split">
        <Section title={t("who-draws")}>
          <Seats players={game.players} chosen={player} onPick={(player) => change({ player })} />
        </Section>
        <Section title={t("from")}>
          <Seats players={game.players} chosen={from} onPick={(from) => change({ from })} />
        </Section>
      </div>
      <SaveBar game={game} event={player && from ? { type: "draw", player, from } : undefined} />
    </>
  );
}
