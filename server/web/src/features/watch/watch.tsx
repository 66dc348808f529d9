// The game as a watcher sees it, on a phone or a television.

import { type GameProps, screensOf } from "../../state/kinds.ts";
import { classes } from "../../ui/classes.ts";
import { useLook } from "../../ui/layout.tsx";
import { Calls, Result, resultOf } from "../common/calls.tsx";
import { Places } from "../common/scores.tsx";
import { Winners } from "../ending/game-over.tsx";
import { Heading } from "../play/bars.tsx";

export function Watch({ game }: GameProps) {
  useLook("felt", "tv");
  const isFinished = game.phase === "finished";
  const { Felt, prompts } = screensOf(game.kind);
  const prompt = (prompts?.(game) || game.phase === "settling") && game.prompt;
  const { length } = game.standings;
  const longest = Math.max(...game.standings.map(({ player }) => player.length));
  const look = classes(
    "watch",
    longest > 12 && "wordy",
    (length > 5 || longest > 24) && "many",
    length > 8 && "crowded",
  );
  return (
    <div class={look} data-testid="watch">
      <div class="stack">
        {isFinished ? <Winners game={game} /> : <Heading game={game} />}
        <Places game={game} />
      </div>
      <div class="stack">
        {isFinished ? (
          <Calls game={game} />
        ) : (
          <div class={classes("felt", resultOf(game) && "resting")}>
            <Felt game={game} />
            <Calls game={game} />
            {prompt && <p class="prompt">{prompt}</p>}
          </div>
        )}
        <Result game={game} />
      </div>
    </div>
  );
}
