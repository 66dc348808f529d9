// Saves a table as a file.

import { localTime } from "../../base/clock.ts";
import { ALONE, clock } from "../../device/host.ts";
import { backend, holdings, open, phone, views } from "../../state/engine.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { listed, spokenDay } from "../../words/formats.ts";
import { t, type Word } from "../../words/words.ts";
import { download } from "../common/download.tsx";
import { askFirst, attempt } from "../common/questions.tsx";

/** A table with no name goes by the players and the day of its latest game. */
export function knownAs(table: KnownTable): { title: string; day?: string } {
  const { name } = table;
  const held = name === null ? holdings.gamesWith(table).pop() : undefined;
  if (!held) return { title: name ?? t("unnamed-table") };
  return { title: listed(views.players(held)), day: spokenDay(held.start.played_on ?? held.created_at) };
}

/** The server or the phone has every game of it just now, with what waits. */
function isWhole(table: KnownTable): boolean {
  if (table.key !== open.key.value || table.game) return false;
  return ALONE || (open.link.value === "live" && !holdings.waitingAt(table.id)) || phone.holdsAll();
}

/** What `saveTable` would save, if anything. */
export function savingWord(table: KnownTable): Word | undefined {
  if (isWhole(table)) return "export-table";
  return phone.waitingGames(table).length ? "export-held" : undefined;
}

/** A file that lacks games says so, before it is saved and in its name. */
export function saveTable(table: KnownTable): void {
  const { title } = knownAs(table);
  // What any file system takes in a name, and well within its length.
  const words = title.slice(0, 50).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const hasAll = isWhole(table);
  const name = ["kortbord", ...words, localTime(clock).slice(0, 10), ...(hasAll ? [] : [t("export-held-name")])].join(
    "-",
  );
  const save = () =>
    attempt(async () => download(hasAll ? await backend.export() : phone.fileOf(table), `${name}.json`), "export");
  if (hasAll) return void save();
  const text = t("export-held-hint", { n: phone.waitingGames(table).length });
  askFirst({ title: t("export-held"), text, yes: t("save") }, save);
}
