// Puts right the game's name, which score wins, and the end score.

import type { RuleChange } from "../../api/types.ts";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { NumberField, TextField, wholeNumber } from "../../ui/fields.tsx";
import { Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { ruleOf, WinsOptions } from "./rule-fields.tsx";

export function ChangeRules({ game }: GameProps) {
  const before = {
    title: game.rules.title ?? "",
    wins: game.rules.wins ?? undefined,
    end: `${game.rules.ends_at ?? ""}`,
  };
  const [{ title, wins, end }, change] = draft("change-rules", game.id, before);
  const ends_at = end.trim() ? wholeNumber(end) : null;
  // Only what differs is entered, so another phone's change stands.
  const rules: RuleChange = {
    ...(title.trim() !== before.title && { title }),
    ...(wins !== before.wins && { wins }),
    ...(ends_at !== (game.rules.ends_at ?? null) && { ends_at }),
  };
  const hint = Number.isNaN(ends_at) ? t("whole-end") : Object.keys(rules).length ? undefined : t("change-rules-hint");
  return (
    <>
      <Title>{t("change-rules")}</Title>
      <div class="panel">
        <TextField {...ruleOf("title")} value={title} onChange={(title) => change({ title })} />
        <WinsOptions value={wins} onChange={(wins) => change({ wins })} />
        <NumberField {...ruleOf("ends_at")} value={end} onChange={(end) => change({ end })} />
      </div>
      <SaveBar game={game} event={hint ? undefined : { type: "change_rules", rules }} hint={hint} />
    </>
  );
}
