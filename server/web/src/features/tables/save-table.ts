// Saves a table as a file.

import { localTime } from "../../base/clock.ts";
import { ALONE, clock } from "../../device/host.ts";
import { backend, holdings, open, phone, views } from "../../state/engine.ts";
import type { KnownTable } from "../../storage/formats.ts";
import { listed, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { download } from "../common/download.tsx";
import { askFirst, attempt } from "../common/questions.tsx";

/** A table with no name goes by the players and the day of its latest game. */
export function knownAs({ id, name }: KnownTable): { title: string; day?: string } {
  const held = name === null ? holdings.gamesAt(id).pop() : undefined;
  if (!held) return { title: name ?? t("unnamed-table") };
  return { title: listed(views.players(held)), day: spokenDay(held.start.played_on ?? held.created_at) };
}

/** The server's file lacks what waits, and cannot be had while it is away. Then the phone's own is offered. */
export function saveTable(table: KnownTable): void {
  const { title } = knownAs(table);
  // What any file system takes in a name, and well within its length.
  const words = title.slice(0, 50).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = ["kortbord", ...words, localTime(clock).slice(0, 10)].join("-");
  const save = (file: Blob) => download(file, `${name}.json`);
  const isServed = table.key === open.key.value && open.link.value === "live" && !holdings.waitingAt(table.id);
  if (ALONE || isServed) return void attempt(() => backend.export().then(save), "export");
  const text = t("export-held-hint", { n: holdings.gamesAt(table.id).length });
  askFirst({ title: t("export-table"), text, yes: t("save") }, () => attempt(() => save(phone.fileOf(table))));
}
