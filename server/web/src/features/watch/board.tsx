// What a watcher sees while several games are on: all of them, and the evening's standings. It needs no referee.

import { Crown } from "lucide-preact";
import type { GameSummary } from "../../api/types.ts";
import { open } from "../../state/engine.ts";
import { nameOf } from "../../state/kinds.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Name, useLook } from "../../ui/layout.tsx";
import { shortened } from "../../ui/short-names.ts";
import { figure } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { headlineOf } from "../ending/places.ts";
import { Tonight } from "./tonight.tsx";

/** A finished game gives way when there are more. */
const ROOMY_TILES = 12;
/** Of a name in a tile. */
const LETTERS = 11;

/** One more column shrinks the text as much as this many more lines do. */
const LINES_PER_COLUMN = 6.5;

/** How many tiles side by side give the largest text, and how many lines high they then are. */
function gridFor(games: GameSummary[]) {
  const grids = games.map((_, index) => {
    const across = index + 1;
    let lines = 0;
    for (let at = 0; at < games.length; at += across)
      lines += 2 + Math.max(...games.slice(at, at + across).map(({ players }) => players.length));
    return { across, lines, crowding: Math.max(lines, across * LINES_PER_COLUMN) };
  });
  return grids.sort((one, other) => one.crowding - other.crowding)[0];
}

export function Board() {
  useLook("felt", "wide", "tv");
  const { running, finished } = open.lists.value;
  const games = [...running, ...finished.slice(0, Math.max(0, ROOMY_TILES - running.length))];
  games.sort((one, other) => one.number - other.number);
  const grid = gridFor(games);
  return (
    <div class="board">
      {grid && (
        <div class="board-games" style={{ "--across": grid.across, "--down": grid.lines }}>
          {games.map((game) => (
            <Tile key={game.id} game={game} />
          ))}
        </div>
      )}
      <Tonight />
    </div>
  );
}

function Tile({ game }: { game: GameSummary }) {
  const [title, isOver] = [`${game.number}. ${nameOf(game)}`, game.phase === "finished"];
  return (
    <section class={classes("board-game", isOver && "is-over")} aria-label={title}>
      <h2>
        <span>{title}</span>{" "}
        <small>{isOver ? headlineOf(game, game.players) : t("deal", { deal: game.deals_done + 1 })}</small>
      </h2>
      <ol>
        {game.standings
          .filter(({ seated }) => seated)
          .map(({ player, rank, score }) => (
            <li class={classes(game.winners.includes(player) && "won")}>
              <span class="rank figure">{game.winners.includes(player) ? <Icon of={Crown} /> : rank}</span>
              <Name>{shortened(player, game.players, LETTERS)}</Name>
              <b class="figure">{figure(score)}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
