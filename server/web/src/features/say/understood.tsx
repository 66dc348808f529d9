// What the referee makes of a line, before it is saved.

import type { Game } from "../../api/types.ts";
import { described } from "../../state/kinds.ts";
import type { Preview } from "../../sync/entries.ts";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Badge, rosterWith, TiledName } from "../common/players.tsx";
import { Gain, scoreOf } from "../common/scores.tsx";

export function Understood({ before, tried: { game, text, calls } }: { before: Game; tried: Preview }) {
  const isKnown = (player: string) => before.standings.some((it) => it.player === player);
  const gainOf = (player: string) => (isKnown(player) ? scoreOf(game, player) - scoreOf(before, player) : 0);
  const everyone = rosterWith(game.players);
  const hasMoved = everyone.some(gainOf);
  const said = calls.length > 0 && (
    <ul class="payments list">
      {calls.map((call) => (
        <li>{call.text}</li>
      ))}
    </ul>
  );
  return (
    <section class="panel understood" aria-label={t("say-understood")}>
      <h2>
        <small>{t("say-understood")}</small> <span>{text}</span>
      </h2>
      {hasMoved && (
        <ul class="foreseen" data-testid="foreseen">
          {everyone
            .filter((player) => game.players.includes(player) || gainOf(player))
            .map((player) => (
              <li>
                <Badge player={player} everyone={everyone} />
                <TiledName player={player} />
                <Gain change={gainOf(player)} isNeutral={!described(game.kind).has_chips} />
                <small class="figure">= {figure(scoreOf(game, player))}</small>
              </li>
            ))}
        </ul>
      )}
      {hasMoved && said ? (
        <details>
          <summary>{t("say-why")}</summary>
          {said}
        </details>
      ) : (
        said
      )}
    </section>
  );
}

export function Answer({ text }: { text: string }) {
  return (
    <section class="panel understood" aria-label={t("say-answer")}>
      <h2>
        <small>{t("say-answer")}</small> <span>{text}</span>
      </h2>
    </section>
  );
}
