// Same again: as it was, with what is left on the star, or with the next player dealing first.

import { signal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import type { Game } from "../../api/types.ts";
import type { AgainOptions } from "../../referee/views.ts";
import { ask } from "../../state/dialog.ts";
import { views } from "../../state/engine.ts";
import { type GameProps, nameOf } from "../../state/kinds.ts";
import { Button, IconButton, Toggle } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { answer, attempt, Cancel, whenReady } from "../common/questions.tsx";
import { startGame, whenAbleToStart } from "./starting.tsx";

const startAgain = (last: Game, options: AgainOptions) =>
  whenAbleToStart(() => startGame({ ...views.sameAgain(last, options).start, again_from: last.id }));

function askHow(last: Game): void {
  const { start: turned, left_on_star: chips } = views.sameAgain(last, { next_dealer: true });
  const chosen = signal({ carry_star: false, next_dealer: false });
  const choose = (changes: AgainOptions) => {
    chosen.value = { ...chosen.value, ...changes };
  };
  ask(t("same-again"), () => (
    <>
      <div class="panel list">
        {/* A game that is still on may yet pay out what lies there. */}
        {last.phase === "finished" && Boolean(chips) && (
          <Toggle isOn={chosen.value.carry_star} onChange={(carry_star) => choose({ carry_star })}>
            {t("carry-star", { n: chips })}
          </Toggle>
        )}
        <Toggle isOn={chosen.value.next_dealer} onChange={(next_dealer) => choose({ next_dealer })}>
          {t("next-deals-first", { player: turned.players[0] })}
        </Toggle>
      </div>
      <div class="buttons">
        <Cancel />
        <Button class="primary" onTap={answer(() => startAgain(last, chosen.value))}>
          {t("start-game", { game: nameOf(last) })}
        </Button>
      </div>
    </>
  ));
}

export function SameAgain({ game, isPrimary }: GameProps & { isPrimary?: boolean }) {
  return (
    <div class="again-row">
      <Button class={classes(isPrimary && "primary", "again")} onTap={() => startAgain(game, {})}>
        {t("same-again")} <small class="clamped one-line">{`${nameOf(game)} · ${listed(game.players)}`}</small>
      </Button>
      <IconButton
        class="square"
        icon={SlidersHorizontal}
        label={t("again-options")}
        onTap={() => whenReady(() => attempt(() => askHow(game)))}
      />
    </div>
  );
}
