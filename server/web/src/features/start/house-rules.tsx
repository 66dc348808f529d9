// The form for house rules, as the referee lays it out.

import type { ComponentChildren } from "preact";
import type * as referee from "../../../generated/referee.js";
import { Toggle } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { NumberField, SelectField, TextField } from "../../ui/fields.tsx";

type Wish = (changes: referee.Wishes) => void;

export function HouseRules({ fields, onWish }: { fields: referee.RuleField[]; onWish: Wish }) {
  return fields.map((field) => <Rule field={field} onWish={onWish} />);
}

function Rule({ field, onWish }: { field: referee.RuleField; onWish: Wish }) {
  const number = ({ key, value, placeholder, invalid }: referee.NumberField, label: ComponentChildren) => (
    <NumberField
      label={label}
      value={value}
      onChange={(text) => onWish({ [key]: text })}
      placeholder={placeholder}
      isInvalid={invalid}
    />
  );
  switch (field.type) {
    case "text":
      return (
        <TextField
          label={field.label}
          value={field.value}
          onChange={(text) => onWish({ [field.key]: text })}
          placeholder={field.placeholder}
          maxLength={field.most}
        />
      );
    case "number":
      return number(field.number, field.number.label);
    case "row":
      return <div class="columns">{field.numbers.map((it) => number(it, it.label))}</div>;
    case "per_card": {
      const cards = (
        <div class="columns">{field.cards.map((it) => number(it, <Face card={it.label} look="tiny" />))}</div>
      );
      return field.folded ? (
        <details>
          <summary>{field.label}</summary>
          {cards}
        </details>
      ) : (
        <>
          <p class="hint">{field.label}</p>
          {cards}
        </>
      );
    }
    case "flag":
      return (
        <Toggle isOn={field.on} onChange={() => onWish(field.wishes)}>
          {field.label}
        </Toggle>
      );
    case "choice":
      return (
        <SelectField
          label={field.label}
          value={field.value}
          options={field.options.map(({ value, label }) => [value, label])}
          onChange={(value) => onWish(field.options.find((it) => it.value === value)?.wishes ?? {})}
        />
      );
  }
}
