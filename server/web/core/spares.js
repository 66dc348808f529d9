// IndexedDB takes a moment, and may fail. Until it has something, a spare copy lies in localStorage, which is written
// at once. So neither a closed tab nor a lost database loses it.

/** Those that this tab answers for. @type {Set<string>} */
const kept = new Set();

/** @template T @param {() => T} use */
function ifStorageIsOn(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The first copy stands, since later entries have spares of their own. @param {"entry" | "record"} kind @param {string} id @param {unknown} value */
export function keepSpare(kind, id, value) {
  const name = `kortbord.${kind}.${id}`;
  if (!kept.has(name)) ifStorageIsOn(() => localStorage.setItem(name, JSON.stringify(value)));
  kept.add(name);
}

/** For when IndexedDB has all that this tab has changed. */
export function dropSpares() {
  for (const name of kept) ifStorageIsOn(() => localStorage.removeItem(name));
  kept.clear();
}

/** What any tab has left. @param {"entry" | "record"} kind @returns {any[]} */
export function spares(kind) {
  const names = ifStorageIsOn(() => Object.keys(localStorage)) ?? [];
  const ofKind = names.filter((name) => name.startsWith(`kortbord.${kind}.`));
  return ofKind.flatMap((name) => ifStorageIsOn(() => JSON.parse(localStorage[name])) ?? []);
}
