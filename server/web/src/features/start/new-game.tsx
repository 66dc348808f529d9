// A new game: which, who, and by what house rules.

import { BookOpen } from "lucide-preact";
import type { Wishes } from "../../../generated/referee.js";
import { Refusal } from "../../api/refusal.ts";
import type * as api from "../../api/types.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { referee, shown, views } from "../../state/engine.ts";
import { described, kinds, nameOf, screensOf } from "../../state/kinds.ts";
import { go, place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Dock, Folded, Panel, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { DetailFields } from "../common/details.tsx";
import { MayBeCleared } from "../common/may-be-cleared.tsx";
import { SeatPicker, seated } from "../common/seat-picker.tsx";
import { HouseRules } from "./house-rules.tsx";
import { SameAgain } from "./same-again.tsx";
import { startGame, whenAbleToStart } from "./starting.tsx";

export function NewGame() {
  const [last, home] = [shown.game.value, shown.home.value];
  // Before a table's first game there is nothing to go back to, so nothing is given up by looking around.
  const visit = home ? undefined : ANY_VISIT;
  const blank = { kind: last?.kind ?? kinds()[0], players: [] as string[], typed: "" };
  const [values, change, clear] = draft("start", home ?? "", blank, visit);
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
  const refusal = form?.refusal || read.problem?.detail;

  // A tap may come before the referee, and the remembered wishes hold all the same. The form shows a refusal.
  const start = () => {
    const { data, problem } = views.rulesForm(kind, wishes);
    if (problem) throw new Refusal(problem);
    if (!data || data.refusal) return;
    startGame({ kind, players, rules: data.rules, ...told }, () => {
      keepAsUsual(data.lasting);
      for (const forget of [clearDetails, clearWishes, clear]) forget();
    });
  };
  const rules = form && <HouseRules fields={form.fields} onWish={wish} />;
  const { asksForRules } = screensOf(kind);
  return (
    <>
      {home ? <Title>{t("new-game")}</Title> : <Title sub={t("welcome")}>Kortbord</Title>}
      <MayBeCleared />
      {last && <SameAgain game={last} />}
      <div class="buttons">
        {kinds().map((one) => (
          <KindButton kind={one} isChosen={one === kind} onTap={() => change({ kind: one })} />
        ))}
      </div>
      <Button class="plain" onTap={() => go("rules", { kind, visit: place.value.visit })}>
        <Icon of={BookOpen} />
        {t("how-to-play", { game: described(kind).name })}
      </Button>
      {asksForRules && rules && <div class="panel">{rules}</div>}
      <Panel title={t("who-plays")}>
        <p class="hint">{t("who-plays-hint")}</p>
        <SeatPicker seating={values} onChange={change} />
      </Panel>
      {!asksForRules && (
        <Folded title={t("house-rules")} tag={changed(form?.changed)}>
          {rules}
        </Folded>
      )}
      <Folded title={t("about")} tag={changed(Object.values(told).filter((value) => value !== undefined).length)}>
        <DetailFields details={details} onChange={changeDetails} read={read} />
      </Folded>
      <Dock>
        <p class={refusal ? "length refusal" : "length"} role={refusal ? "alert" : "status"}>
          {refusal || lengthOf({ kind, players, rules: form?.rules })}
        </p>
        <Button
          class="primary large"
          disabled={players.length < 2 || Boolean(refusal)}
          onTap={() => whenAbleToStart(start)}
        >
          {t("start-game", { game: nameOf({ kind, rules: form?.rules }) })}
        </Button>
      </Dock>
    </>
  );
}

function KindButton({ kind, isChosen, onTap }: { kind: api.Kind; isChosen: boolean; onTap: () => void }) {
  const [{ Picture }, { name, about }] = [screensOf(kind), described(kind)];
  return (
    <Button class="kind" aria-pressed={isChosen} onTap={onTap}>
      <span aria-hidden>
        <Picture />
      </span>
      <b>{name}</b> <small>{about}</small>
    </Button>
  );
}

const changed = (n = 0) => n > 0 && t("changed", { n });

function lengthOf(game: api.NewGame): string {
  const sketch = referee.isReady && game.players.length > 1 ? views.sketch(game).data : undefined;
  if (!sketch) return "\u00a0";
  const byLaps = sketch.deals_total ? t("deals-to-play", { n: sketch.deals_total }) : t("no-set-length");
  return screensOf(game.kind).ending?.(sketch) ?? byLaps;
}
