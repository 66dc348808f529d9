// A new game's players: the names to pick from, and the seats as they fill.

import { ArrowLeftRight } from "lucide-preact";
import { ask, dismiss } from "../../state/dialog.ts";
import type { Draft } from "../../state/drafts.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { Badge, TiledName } from "../common/players.tsx";
import { added, NamePicker, type Seating, SeatList } from "../common/seat-picker.tsx";

/** Empty seats fill the first row, so that it has its room from the start. */
const ROW = 5;

/** `read` gives the draft as it is now, which the dialog needs too. */
export function WhoPlays({ read }: { read: () => Draft<Seating> }) {
  const [seating, change] = read();
  const players = added(seating);
  const rearrange = () =>
    ask(t("rearrange"), () => (
      <>
        <p class="hint">{t("who-plays-hint")}</p>
        <SeatList seating={read()[0]} onChange={change} />
        <Button class="primary" onTap={dismiss}>
          {t("ok")}
        </Button>
      </>
    ));
  return (
    <section class="who-plays" aria-label={t("who-plays")}>
      <h2>
        {t("who-plays")} <small>{t("who-plays-hint")}</small>
      </h2>
      <NamePicker seating={seating} onChange={change} />
      <div class="seated">
        <ol aria-label={t("players")}>
          {players.map((player, seat) => (
            <li key={player}>
              <Badge player={player} everyone={players} />
              <TiledName player={player} everyone={players} />
              {!seat && <small class="dealer">{t("is-dealer")}</small>}
            </li>
          ))}
          {Array.from({ length: ROW - players.length }, () => (
            <li class="vacant" aria-hidden />
          ))}
        </ol>
        <IconButton icon={ArrowLeftRight} label={t("rearrange")} disabled={!players.length} onTap={rearrange} />
      </div>
    </section>
  );
}
