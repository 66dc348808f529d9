// Half-filled forms. They last through a reload, until their screen is left.

import { batch } from "@preact/signals";
import { local, session } from "../device/host.ts";
import { Remembered } from "../storage/items.ts";
import { place } from "./navigation.ts";

/** This shape is stored. */
type Drafts = Record<string, { scope: string; values: object; visit?: number } | undefined>;

/** The forms that this tab has filled in. */
const ownDrafts = new Remembered<Drafts>(session, "drafts", {});
/** What any tab has filled in, which only starts a new tab off. */
const sharedDrafts = new Remembered<Drafts>(local, "drafts", {});

export const STORED_DRAFTS = [ownDrafts, sharedDrafts];

/** The visit of a draft that hides nothing, and may outlast its screen. */
export const ANY_VISIT = 0;

export type Draft<T> = [values: T, change: (changes: Partial<T>) => void, clear: () => void];

/** A form's values, which start afresh when `scope` changes. */
export function draft<T extends object>(form: string, scope: string, initial: T, visit = place.value.visit): Draft<T> {
  const edits = () => {
    const kept = ownDrafts.value[form] ?? sharedDrafts.value[form];
    if (kept?.scope !== scope) return {};
    // A draft from format 1 goes to the first visit that asks for it.
    kept.visit ??= visit;
    return kept.visit === visit ? kept.values : {};
  };
  const keep = (values: object) =>
    batch(() => {
      for (const drafts of STORED_DRAFTS) drafts.value = { ...drafts.value, [form]: { scope, values, visit } };
    });
  return [{ ...initial, ...edits() }, (changes) => keep({ ...edits(), ...changes }), () => keep({})];
}
