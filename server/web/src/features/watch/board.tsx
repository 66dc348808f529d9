// What a watcher sees while several games are on: all of them, and the evening's standings. It needs no referee.

import type { AllTime, GameSummary } from "../../api/types.ts";
import { localHour, localTime } from "../../base/clock.ts";
import { clock } from "../../device/host.ts";
import { client, fetched, open } from "../../state/engine.ts";
import { kinds, nameOf, screensOf } from "../../state/kinds.ts";
import { Name, Title, useLook } from "../../ui/layout.tsx";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Records } from "../season/records.tsx";

/** The class for a text size at which so many lines fit one above the other. */
const sizeFor = (lines: number) => `lines${[16, 22, 30, 44].filter((most) => lines > most).length}`;

export function Board() {
  useLook("felt", "tv");
  const [key, games] = [open.key.value, [...open.lists.value.running].reverse()];
  const load = () =>
    client.call<AllTime>("GET", open.path(`/standings?period=tonight&now=${localTime(clock)}`), { key });
  const { data } = fetched.get("tonight", key, `${open.results.value} ${localHour(clock)}`, load);
  const across = Math.min(Math.ceil(Math.sqrt(games.length)), 4);
  const longest = Math.max(0, ...games.map(({ players }) => players.length));
  const tonight = data ? kinds().flatMap((kind) => screensOf(kind).allTime(data).rows).length : 0;
  return (
    <div class="board">
      {games.length > 0 && (
        <div class={`tiles across${across} ${sizeFor(Math.ceil(games.length / across) * (longest + 3))}`}>
          {games.map((game) => (
            <Tile game={game} />
          ))}
        </div>
      )}
      <div class={`stack ${sizeFor(tonight + 8)}`}>
        <Title sub={data?.summary}>{t("period-tonight")}</Title>
        {data && <Records all={data} />}
      </div>
    </div>
  );
}

function Tile({ game }: { game: GameSummary }) {
  const title = `${game.number}. ${nameOf(game)}`;
  return (
    <section class="panel" aria-label={title}>
      <h2>
        {title} <small>{t("deal", { deal: game.deals_done + 1 })}</small>
      </h2>
      <ol>
        {game.standings
          .filter(({ seated }) => seated)
          .map(({ player, rank, score }) => (
            <li class="row">
              <span class="rank">{rank}</span>
              <Name>{player}</Name>
              <b>{figure(score)}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
