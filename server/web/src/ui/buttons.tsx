// What is tapped.

import { batch } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { t } from "../words/words.ts";
import { classes } from "./classes.ts";
import { Icon } from "./icon.tsx";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onTap: () => unknown;
}

/** All that a tap changes takes effect together. */
export function Button({ onTap, ...attributes }: ButtonProps) {
  return <button type="button" onClick={() => batch(onTap)} {...attributes} />;
}

export function IconButton({ icon, label, ...button }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button class="plain square" aria-label={label} title={label} {...button}>
      <Icon of={icon} />
    </Button>
  );
}

interface ItemProps extends ButtonProps {
  icon?: LucideIcon;
  /** A quiet line under its name. */
  note?: ComponentChildren;
  /** It leads to a screen, or it is `grave`. With neither, it acts or asks on the spot. */
  look?: "leads" | "grave";
}

/** A line in a list. */
export function Item({ icon, note, look, children, ...button }: ItemProps) {
  return (
    <Button class={classes("item", look)} {...button}>
      {icon && <Icon of={icon} />}
      <span class="told">
        {children} {note && <small>{note}</small>}
      </span>
    </Button>
  );
}

interface ToggleProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  /** A box to tick, and not a switch. */
  look?: "tick";
  disabled?: boolean;
  children: ComponentChildren;
}

export function Toggle({ isOn, onChange, look, disabled, children }: ToggleProps) {
  return (
    <Button
      class={classes("toggle", look)}
      role={look ? "checkbox" : "switch"}
      aria-checked={isOn}
      disabled={disabled}
      onTap={() => onChange(!isOn)}
    >
      {children}
    </Button>
  );
}

interface OptionsProps<T> {
  label: string;
  options: [value: T, label: string][];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** One of a few. */
export function Options<T extends string>({ label, options, value, onChange }: OptionsProps<T>) {
  return (
    <div class="track" role="group" aria-label={label}>
      {options.map(([one, text]) => (
        <Button key={one} aria-pressed={one === value} onTap={() => onChange(one)}>
          {text}
        </Button>
      ))}
    </div>
  );
}

/** A count from 0 and up. */
export function Stepper({ label, value, onChange }: { label: string; value: number; onChange: (n: number) => void }) {
  const step = { class: "square", "data-repeats": label };
  return (
    <div class="stepper">
      <span class="name" data-testid="name">
        {label}
      </span>
      <Button {...step} aria-label={t("fewer", { label })} disabled={value <= 0} onTap={() => onChange(value - 1)}>
        −
      </Button>
      <output>{value}</output>
      <Button {...step} aria-label={t("one-more", { label })} onTap={() => onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}

interface FileItemProps {
  icon: LucideIcon;
  label: string;
  onPick: (file: File) => Promise<unknown>;
}

/** A line in a list that picks a file. The same one can be picked again afterwards. */
export function FileItem({ icon, label, onPick }: FileItemProps) {
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onPick(file).finally(() => Object.assign(input, { value: "" }));
  };
  return (
    <label class="file item">
      <Icon of={icon} />
      {label}
      <input type="file" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}
