import { isInstalled, mayBeCleared } from "../../device/lasting.ts";
import { holdings } from "../../state/engine.ts";
import { Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

/** Tells a newcomer on a phone alone that the browser may clear their games. */
export function MayBeCleared() {
  if (!mayBeCleared() || holdings.tables.length) return null;
  return <Note>{t(isInstalled() ? "may-yet-be-cleared" : "may-be-cleared")}</Note>;
}
