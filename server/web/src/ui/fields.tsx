// What is typed in or picked from.

import { batch } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import type { Trouble } from "../api/refusal.ts";

type Passed =
  | "placeholder"
  | "maxLength"
  | "inputMode"
  | "enterKeyHint"
  | "autoCapitalize"
  | "autoFocus"
  | "spellcheck"
  | "onPaste";

interface TextFieldProps extends Pick<InputHTMLAttributes<HTMLInputElement>, Passed> {
  label: ComponentChildren;
  value: string;
  onChange: (value: string) => void;
  isInvalid?: boolean;
  isSecret?: boolean;
}

export function TextField({ label, onChange, isInvalid, isSecret, ...input }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...(isSecret ? { type: "password" } : { type: "text" })}
        autocomplete="off"
        aria-invalid={isInvalid}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}

/** NaN unless it is plain digits, so that "1,5" is never taken for another number. */
export const wholeNumber = (text: string): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

export function NumberField(props: TextFieldProps) {
  const isInvalid = props.value !== "" && Number.isNaN(wholeNumber(props.value));
  return <TextField inputMode="numeric" maxLength={7} isInvalid={isInvalid} {...props} />;
}

/** With no label, the value is shown. */
export type Option = [value: string, label?: string];

interface SelectFieldProps {
  label: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

export function SelectField({ label, value, options, onChange }: SelectFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label ?? value}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Enter in a field does the same as the form's button. */
export function Form(props: { class: string; onSubmit: () => unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    batch(props.onSubmit);
  };
  return <form {...props} onSubmit={submit} />;
}

/** A refusal, if it is about one of these fields. */
export function Typo({ problem, fields }: { problem: Trouble | undefined; fields: string[] }) {
  if (!problem?.field || !fields.includes(problem.field)) return null;
  return (
    <p class="hint refusal" role="alert">
      {problem.detail}
    </p>
  );
}
