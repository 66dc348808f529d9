// Corrections that take one question: a misdeal, and the game's length.

import type { Game, GameEvent } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import type { GameProps } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { t } from "../../words/words.ts";
import { dealOf, isOpen } from "../common/deals.ts";
import { enter, preview } from "../common/entering.tsx";
import { answer, askFirst, Cancel, tell, whenReady } from "../common/questions.tsx";
import { foretold, LengthNote } from "../common/save-bar.tsx";

function askToEnter(game: Game, event: GameEvent, title: string, hint?: string): void {
  const Text = () => <p>{hint ?? foretold(preview(game, event).data)}</p>;
  askFirst({ title, text: Text, yes: t("yes"), deal: dealOf(game) }, () => enter(game, event, leave));
}

export const askToFinish = (game: Game): void => askToEnter(game, { type: "finish" }, t("finish-question"));

export function askToVoid(game: Game): void {
  if (isOpen(game)) askToEnter(game, { type: "void" }, t("void-question"), t("void-hint"));
  else tell(t("misdeal"), t("nothing-to-void", { deal: dealOf(game), dealer: game.dealer }));
}

export const askToExtend = (game: Game): void =>
  whenReady(() => ask(t("extend-question"), () => <Laps game={game} />, { deal: dealOf(game) }));

const dealsLeft = (game: Game | undefined) =>
  game?.deals_total && game.phase !== "finished" ? game.deals_total - game.deals_done : 0;

/** In the middle of a lap, "one more" may only finish that lap, so a whole one is offered too. */
function Laps({ game }: GameProps) {
  const [oneLap, twoLaps] = [1, 2].map((laps) => preview(game, { type: "extend", laps }).data);
  const [now, one, two] = [game, oneLap?.game, twoLaps?.game].map(dealsLeft);
  const extend = (laps: number) => answer(() => enter(game, { type: "extend", laps }, leave));
  return one > 0 && one - now < two - one ? (
    <>
      <LengthNote tried={oneLap} />
      <p>{t("mid-lap", { n: one })}</p>
      <Button class="primary" onTap={extend(2)}>
        {t("rest-and-lap", { n: two })}
      </Button>
      <Button onTap={extend(1)}>{t("rest-of-lap", { n: one })}</Button>
      <Cancel />
    </>
  ) : (
    <>
      <LengthNote tried={oneLap} />
      {one > 0 && <p>{t("deals-then-left", { n: one })}</p>}
      <div class="buttons">
        <Cancel />
        <Button class="primary" onTap={extend(1)}>
          {t("yes")}
        </Button>
      </div>
    </>
  );
}
