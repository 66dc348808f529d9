// The house rules in force, and the lesson.

import { Pencil } from "lucide-preact";
import { draft } from "../../state/drafts.ts";
import { canPlay, shown, views } from "../../state/engine.ts";
import { described, type GameProps, kinds, nameOf, screensOf } from "../../state/kinds.ts";
import { go, place } from "../../state/navigation.ts";
import { Item, Options } from "../../ui/buttons.tsx";
import { StakesLine } from "../../ui/cards.tsx";
import { Panel, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Lesson } from "./lesson.tsx";

export function Rules() {
  useLook("wide");
  // New game asks about the game to come, which the rules in force say nothing of.
  const { kind: asked } = place.value;
  const game = asked ? undefined : shown.game.value;
  const kind = asked ?? game?.kind;
  return (
    <>
      <Title sub={game && nameOf(game)}>{t("rules")}</Title>
      <div class="reading">
        {game && <InForce game={game} />}
        {kind ? <Lesson kind={kind} /> : <AnyLesson />}
      </div>
    </>
  );
}

function InForce({ game }: GameProps) {
  const { rulesScreen } = screensOf(game.kind);
  const rules = views.rulesInForce(game);
  return (
    <Panel title={t("in-force")} look="list">
      <dl class="list facts">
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
      {rulesScreen && canPlay() && (
        <Item icon={Pencil} look="leads" onTap={() => go(rulesScreen)}>
          {t("change-rules")}
        </Item>
      )}
    </Panel>
  );
}

function AnyLesson() {
  const [{ kind }, change] = draft("lesson", "", { kind: kinds()[0] });
  return (
    <>
      <Options
        label={t("games")}
        options={kinds().map((one) => [one, described(one).name])}
        value={kind}
        onChange={(kind) => change({ kind })}
      />
      <Lesson kind={kind} />
    </>
  );
}
