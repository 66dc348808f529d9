// A new game: which, who, and by what house rules.

import { BookOpen } from "lucide-preact";
import type { Wishes } from "../../../generated/referee.js";
import { Refusal } from "../../api/refusal.ts";
import type { Game } from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { referee, shown, views } from "../../state/engine.ts";
import { described, kinds, nameOf, screensOf } from "../../state/kinds.ts";
import { go, place } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Dock, Folded, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { DetailFields } from "../common/details.tsx";
import { MayBeCleared } from "../common/may-be-cleared.tsx";
import { adding, seated } from "../common/seat-picker.tsx";
import { ChooseKind } from "./choose-kind.tsx";
import { HouseRules } from "./house-rules.tsx";
import { SameAgain } from "./same-again.tsx";
import { startGame, whenAbleToStart } from "./starting.tsx";
import { WhoPlays } from "./who-plays.tsx";

export function NewGame() {
  useLook("wide");
  const [last, home] = [shown.game.value, shown.home.value];
  // Before a table's first game there is nothing to go back to, so nothing is given up by looking around.
  const visit = home ? undefined : ANY_VISIT;
  const blank = { kind: last?.kind ?? kinds()[0], players: [] as string[], typed: "" };
  const readDraft = () => draft("start", home ?? "", blank, visit);
  const [values, change, clear] = readDraft();
  const { kind } = values;
  const [usual, keepAsUsual] = draft<Wishes>(`rules-${kind}`, "", {}, ANY_VISIT);
  const [wishes, wish, clearWishes] = draft(`wishes-${kind}`, "", usual, visit);
  const [details, changeDetails, clearDetails] = draft("details", "", { played_on: "", note: "", counts: true }, visit);

  const players = seated(values);
  const told = {
    played_on: details.played_on.trim() || undefined,
    note: details.note.trim() || undefined,
    counts: details.counts ? undefined : false,
  };
  const form = referee.isReady ? views.rulesForm(kind, wishes).data : undefined;
  // Any two players will do for reading the date.
  const read = referee.isReady ? views.sketch({ kind, players: ["1", "2"], ...told }, { slot: "details" }) : {};
  const sketch = referee.isReady && players.length > 1 ? views.sketch({ kind, players, rules: form?.rules }) : {};
  // A name's refusal stands under its field.
  const refusal = form?.refusal || read.problem?.detail || (!adding(values).refusal && sketch.problem?.detail);

  // A tap may come before the referee, and the remembered wishes hold all the same. The form shows a refusal.
  const start = () => {
    const { data, problem } = views.rulesForm(kind, wishes);
    if (problem) throw new Refusal(problem);
    if (!data || data.refusal) return;
    startGame({ kind, players: seated(values), rules: data.rules, ...told }, () => {
      keepAsUsual(data.lasting);
      for (const forget of [clearDetails, clearWishes, clear]) forget();
    });
  };
  const rules = form && <HouseRules fields={form.fields} onWish={wish} />;
  const { asksForRules } = screensOf(kind);
  const learn = () => go("rules", { kind, visit: place.value.visit });
  const howToPlay = t("how-to-play", { game: described(kind).name });
  return (
    <>
      <div class="new-game">
        <div class={classes("felt lobby", !home && "welcome")}>
          {home ? (
            <Title actions={<IconButton icon={BookOpen} label={howToPlay} onTap={learn} />}>{t("new-game")}</Title>
          ) : (
            <Title sub={t("welcome")}>Kortbord</Title>
          )}
          {last && <SameAgain game={last} />}
          <ChooseKind chosen={kind} onChoose={(kind) => change({ kind })} explains={!home} />
          {!home && (
            <Button class="plain" onTap={learn}>
              <Icon of={BookOpen} />
              {howToPlay}
            </Button>
          )}
        </div>
        <div class="stack">
          <WhoPlays read={readDraft} />
          <MayBeCleared />
          {asksForRules ? (
            rules && <div class="panel">{rules}</div>
          ) : (
            <Folded title={t("house-rules")} tag={changed(form?.changed)}>
              {rules}
            </Folded>
          )}
          <Folded title={t("about")} tag={changed(Object.values(told).filter((value) => value !== undefined).length)}>
            <DetailFields details={details} onChange={changeDetails} read={read} />
          </Folded>
        </div>
      </div>
      <Dock>
        <p class={classes("hint length", refusal && "refusal")} role={refusal ? "alert" : "status"}>
          {refusal || (players.length < 2 ? t("two-or-more") : lengthOf(sketch.data))}
        </p>
        <Button
          class="primary"
          disabled={Boolean(refusal || sketch.problem) || players.length < 2}
          onTap={() => whenAbleToStart(start)}
        >
          {t("start-game", { game: nameOf({ kind, rules: form?.rules }) })}
        </Button>
      </Dock>
    </>
  );
}

const changed = (n = 0) => n > 0 && t("changed", { n });

function lengthOf(sketch: Game | undefined): string {
  if (!sketch) return "\u00a0";
  const byLaps = sketch.deals_total ? t("deals-to-play", { n: sketch.deals_total }) : t("no-set-length");
  return screensOf(sketch.kind).ending?.(sketch) ?? byLaps;
}
