// The game as a watcher sees it, on a phone or a television.

import { type GameProps, screensOf } from "../../state/kinds.ts";
import { useLook } from "../../ui/layout.tsx";
import { Calls, Commentary } from "../common/calls.tsx";
import { Ending } from "../ending/ending.tsx";
import { LastDeal, OverHeading } from "../ending/game-over.tsx";
import { Heading } from "../play/bars.tsx";
import { Ranking } from "./ranking.tsx";

export function Watch({ game }: GameProps) {
  useLook("felt", "wide", "tv");
  return game.phase === "finished" ? <Over game={game} /> : <On game={game} />;
}

function On({ game }: GameProps) {
  const { Felt, prompts } = screensOf(game.kind);
  const hasPrompt = prompts?.(game) || game.phase === "settling";
  return (
    <div class="watch is-on" data-testid="watch">
      <Heading game={game} />
      <Ranking game={game} />
      <div class="watched">
        <Felt game={game} />
      </div>
      <Commentary game={game} hint={hasPrompt ? game.prompt : ""} />
    </div>
  );
}

function Over({ game }: GameProps) {
  return (
    <div class="watch is-over" data-testid="watch">
      <OverHeading game={game} />
      <Ending game={game} />
      <Calls game={game} />
      <LastDeal game={game} />
    </div>
  );
}
