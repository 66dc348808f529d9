// Who lost a deal on the sheet.

import { h } from "../../core/dom.js";
import { draft } from "../../core/state.js";
import { t } from "../../core/words.js";
import { seats } from "../../parts/players.js";

/** @type {import("../../core/kinds.js").GameScreens["resultForm"]} */
export function loserForm(game, players, row) {
  const [{ player }, set] = draft("amend", `${game.id} ${row?.deal} ${row?.loser}`, { player: row?.loser ?? "" });
  return {
    event: players.includes(player) ? { type: "loser", player } : undefined,
    hint: t("whoLost"),
    same: player === row?.loser,
    fields: () => [h("h2", t("whoLost")), seats(players, (player) => set({ player }), { chosen: player })],
  };
}
