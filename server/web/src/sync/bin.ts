// The phone's own part of the bin: all of it on a phone alone, and with a server what the server lacks.

import { batch, effect, untracked } from "@preact/signals-core";
import type { Client } from "../api/client.ts";
import { answerOf, troubleOf } from "../api/refusal.ts";
import { type Clock, utcTime } from "../base/clock.ts";
import type { Referee } from "../referee/referee.ts";
import type { Held, KnownTable } from "../storage/formats.ts";
import { hasWaiting, restored } from "../storage/held.ts";
import type { Records } from "../storage/records.ts";
import type { Holdings } from "./holdings.ts";
import type { OpenTable } from "./open-table.ts";
import type { OwnGame } from "./own-game.ts";
import type { ShownGame } from "./shown-game.ts";

const SWEEP_MS = 3_600_000;

interface Needs {
  client: Client;
  clock: Clock;
  records: Records;
  holdings: Holdings;
  referee: Referee;
  open: OpenTable;
  own: OwnGame;
  shown: ShownGame;
}

export class Bin {
  #needs: Needs;
  /** The phone's own game, when it was deleted. */
  #left?: string;

  constructor(needs: Needs) {
    this.#needs = needs;
    effect(() => {
      if (needs.referee.isReady) untracked(() => this.#sweep());
    });
  }

  /** For before a game is deleted. */
  noteSeat(id: string): void {
    const { holdings, shown } = this.#needs;
    if (holdings.heldId(id) === shown.home.value) this.#left = holdings.find(id)?.remote ?? id;
  }

  /** A phone that was at a game when it deleted it sits down there again. */
  sitAgain(id: string): void {
    if (this.#left === id) this.#needs.own.choose(id);
  }

  /** For before a server's game is deleted. Gives what does the phone's part, once the server has done its own. */
  prepare(id: string, forever: boolean): () => void {
    const { clock, records, holdings } = this.#needs;
    const held = holdings.findAny(id);
    this.noteSeat(id);
    if (!held) return () => {};
    // The stream may have told of the deletion first.
    const binned = (now = held) => (forever || !hasWaiting(now) ? undefined : { ...now, deleted_at: utcTime(clock) });
    return () => void records.write<Held>(held.id, binned);
  }

  /** The phone's part, once the server has the game back. */
  restoreGame(id: string): void {
    const { records, holdings, open } = this.#needs;
    const held = holdings.findAny(id);
    batch(() => {
      open.checked.delete(held?.remote ?? id);
      if (held) records.change(held.id, restored);
      this.sitAgain(held?.remote ?? id);
    });
  }

  putTable(id: string, forever: boolean): void {
    const { clock, holdings, own } = this.#needs;
    batch(() => {
      if (!forever) return holdings.setBinned(id, this.#goesAt(utcTime(clock)));
      for (const table of holdings.forget((it) => it.id === id, holdings.known)) own.sitAt(undefined, table);
    });
  }

  /** Asks the server, since anyone with the play link may have brought it back. It throws if no answer comes. */
  async fateOf({ id, key }: KnownTable): Promise<"back" | "binned" | "gone"> {
    const { client, holdings } = this.#needs;
    try {
      await client.call("GET", "/tables/current", { key });
      holdings.setBinned(id, undefined);
      return "back";
    } catch (error) {
      const { status, binned_table } = troubleOf(error);
      if (status !== 401) throw error;
      return binned_table ? "binned" : "gone";
    }
  }

  #goesAt(deleted_at: string): string {
    return this.#needs.referee.ask((module) => module.goesAt(deleted_at));
  }

  /** Removes what has lain its time. */
  #sweep(): void {
    const { clock, records, holdings, referee } = this.#needs;
    const isDue = (time = "") => Date.parse(time) <= clock.now();
    for (const { id, deleted_at } of records.games.value) {
      if (deleted_at && isDue(answerOf(() => this.#goesAt(deleted_at)).data)) records.remove(id);
    }
    for (const table of holdings.binnedTables.filter(({ goes_at }) => isDue(goes_at))) {
      const remove = () => this.putTable(table.id, true);
      if (holdings.isAlone) remove();
      else this.fateOf(table).then((fate) => fate === "gone" && remove(), troubleOf);
    }
    for (const { id, papers } of records.tables.value.filter(({ papers }) => papers)) {
      const { data } = answerOf(() => referee.ask((module) => module.emptyBin({ games: [], papers }, utcTime(clock))));
      if (data && data.papers !== papers) records.changeTable(id, { papers: data.papers });
    }
    clock.after(SWEEP_MS, () => this.#sweep());
  }
}
