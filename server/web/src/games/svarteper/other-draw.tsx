// A draw that is not the one due.

import { Seats } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Title, useLook } from "../../ui/layout.tsx";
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
        <section class="section" aria-label={t("who-draws")}>
          <h2>{t("who-draws")}</h2>
          <Seats players={game.players} chosen={player} onPick={(player) => change({ player })} />
        </section>
        <section class="section" aria-label={t("from")}>
          <h2>{t("from")}</h2>
          <Seats players={game.players} chosen={from} onPick={(from) => change({ from })} />
        </section>
      </div>
      <SaveBar game={game} event={player && from ? { type: "draw", player, from } : undefined} />
    </>
  );
}
