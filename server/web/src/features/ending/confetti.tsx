// A handful of confetti, for whoever sees the game end.

import { useMemo } from "preact/hooks";
import type { Game } from "../../api/types.ts";
import { shown } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { isStill } from "../../ui/motion.tsx";

const PIECES = 18;

/** So that coming back to the screen throws no more. */
let celebrated: unknown;

function hasJustEnded(game: Game, heard: typeof shown.heard.value): boolean {
  const isNew = heard !== celebrated && heard?.game === game.id;
  celebrated = heard;
  return isNew && game.winners.length > 0 && heard.calls.some(({ code }) => code === "game_over");
}

export function Confetti({ game }: GameProps) {
  const heard = shown.heard.value;
  if (!useMemo(() => hasJustEnded(game, heard) && !isStill(), [heard])) return null;
  return (
    <div class="confetti" data-testid="confetti">
      {Array.from({ length: PIECES }, (_, at) => (
        <i class={`seat${at % 6}`} style={{ "--aside": (2 * at) / (PIECES - 1) - 1, "--luck": Math.random() }} />
      ))}
    </div>
  );
}
