// Fields for single house rules, in the referee's words.

import type { Wins } from "../../api/types.ts";
import { described } from "../../state/kinds.ts";
import { SelectField } from "../../ui/fields.tsx";

const rule = (name: string) => described("points").house_rules.find((it) => it.name === name);

export const ruleOf = (name: string) => ({
  label: rule(name)?.label,
  placeholder: rule(name)?.unset_label ?? undefined,
});

export function WinsOptions({ value = "", onChange }: { value?: string; onChange: (wins: Wins) => void }) {
  const { label = "", choices } = rule("wins") ?? {};
  return (
    <SelectField
      label={label}
      value={value}
      options={Object.entries(choices ?? {})}
      onChange={(it) => onChange(it as Wins)}
    />
  );
}
