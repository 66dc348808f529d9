// The page's one sync engine, on this browser.

import { batch, computed } from "@preact/signals";
import type { Backend } from "../backends/backend.ts";
import { Fetched } from "../backends/fetched.ts";
import { PhoneBackend } from "../backends/phone.ts";
import { ServerBackend } from "../backends/server.ts";
import { ALONE, clock, local, session } from "../device/host.ts";
import { IndexedDb } from "../storage/database.ts";
import { createEngine } from "../sync/engine.ts";
import { go, leaveGame, type Place, place, redirect } from "./navigation.ts";

const tabs = window.BroadcastChannel && new BroadcastChannel("kortbord");

const engine = createEngine({
  isAlone: ALONE,
  network: (path, request) => fetch(path, request),
  clock,
  database: new IndexedDb(clock),
  summaryDatabase: new IndexedDb(clock, "kortbord-summaries"),
  local,
  session,
  tellTabs: (ids) => tabs?.postMessage(ids),
  isHidden: () => document.hidden,
  viewer: {
    visiting: computed(() => place.value.game),
    leaveGame,
    renamed(from, to): void {
      if (names.same(from, place.value.player ?? "")) redirect(place.value.screen, { player: to });
    },
  },
});
tabs?.addEventListener("message", ({ data }) => records.reread(data));

export const { attach, client, records, holdings, referee, views, names } = engine;
export const { open, own, shown, connection, entries, disputes } = engine;

export const fetched = new Fetched(open.epoch);
/** It answers from the games that the phone holds, with a server too. */
export const phone = new PhoneBackend(engine);
export const backend: Backend = ALONE ? phone : new ServerBackend(engine, fetched, phone);

export const canPlay = (): boolean => open.canPlay.value;

/** Makes a game the phone's own, and shows it. With none, a watcher sees whatever is on. */
export function chooseGame(game: string | undefined): void {
  own.choose(game);
  go("table", { game: undefined });
}

/** An empty key opens no table. */
export function openTable(key: string, at: Partial<Place> = {}): void {
  batch(() => {
    redirect(at.screen ?? "table", { game: undefined, ...at });
    connection.openTable(key);
  });
}

/** Lets go of a key, and of the games that only it opens. If its table is open, it opens the next. */
export function forgetTable(key: string): void {
  const isOpen = open.table.value?.key === key;
  batch(() => {
    for (const table of holdings.forget((it) => it.key === key)) own.sitAt(undefined, table);
    const [next] = holdings.tables;
    if (isOpen) openTable(next?.key ?? "", { screen: next ? "tables" : "table" });
  });
}
