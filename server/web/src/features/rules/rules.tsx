// The house rules in force, and the lesson.

import { draft } from "../../state/drafts.ts";
import { shown, views } from "../../state/engine.ts";
import { described, type GameProps, kinds, screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { StakesLine } from "../../ui/cards.tsx";
import { Panel, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Lesson } from "./lesson.tsx";

export function Rules() {
  // New game asks about the game to come, which the rules in force say nothing of.
  const { kind: asked } = place.value;
  const game = asked ? undefined : shown.game.value;
  const kind = asked ?? game?.kind;
  return (
    <>
      <Title>{t("rules")}</Title>
      {game && <InForce game={game} />}
      {kind ? <Lesson kind={kind} /> : <AnyLesson />}
    </>
  );
}

function InForce({ game }: GameProps) {
  const rules = views.rulesInForce(game);
  return (
    <Panel title={t("in-force")}>
      <dl class="facts">
        {[...(rules?.facts ?? []), ...(screensOf(game.kind).facts?.(game) ?? [])].map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {rules?.per_card.map(([label, stakes]) => (
        <StakesLine label={label} stakes={stakes} />
      ))}
    </Panel>
  );
}

function AnyLesson() {
  const [{ kind }, change] = draft("lesson", "", { kind: kinds()[0] });
  return (
    <>
      <div class="buttons">
        {kinds().map((one) => (
          <Button aria-pressed={one === kind} onTap={() => change({ kind: one })}>
            {described(one).name}
          </Button>
        ))}
      </div>
      <Lesson kind={kind} />
    </>
  );
}
