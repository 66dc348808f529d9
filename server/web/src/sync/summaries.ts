// Keeps the summary of every game at the open table, so that its figures are whole with the server away.
//
// They have a database of their own. So the first screen never reads them, and a failure to store them risks no entry.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import type { Client } from "../api/client.ts";
import type { Summaries as Fetched } from "../api/types.ts";
import { type Clock, pause } from "../base/clock.ts";
import type { Referee } from "../referee/referee.ts";
import type { Database, Rewrite } from "../storage/database.ts";
import type { KnownTable, Summarized } from "../storage/formats.ts";
import type { Holdings } from "./holdings.ts";
import type { OpenTable } from "./open-table.ts";

/** The least time between two fetches. It doubles with each that fails. */
const PAUSE_MS = 1000;
const TRIES = 5;

interface Needs {
  client: Client;
  clock: Clock;
  summaryDatabase: Database<Summarized>;
  holdings: Holdings;
  referee: Referee;
  open: OpenTable;
}

const tagsOf = (summarized: Summarized | undefined) => summarized?.parts.map(({ tag }) => tag).join();

export class Summaries {
  #needs: Needs;
  /** With no `summarized`, the phone has none of this table. */
  #loaded = signal<{ id: string; summarized?: Summarized } | undefined>(undefined);
  #isDue = false;
  #isWorking = false;

  /** The open table, if it has summaries that this key may read. */
  #id = computed(() => {
    const { holdings, open } = this.#needs;
    return holdings.isAlone || open.isGameOnly.value ? undefined : open.id;
  });

  constructor(needs: Needs) {
    this.#needs = needs;
    const { open, referee } = needs;
    effect(() => {
      void [open.link.value, open.epoch.value, open.revisions.value];
      if (this.#id.value && referee.isReady) untracked(() => this.#work());
    });
    this.#dropForgotten();
  }

  /** Of the open table. */
  get value(): Summarized | undefined {
    const loaded = this.#loaded.value;
    return loaded?.id === this.#id.value ? loaded?.summarized : undefined;
  }

  /** It is not yet known whether the phone has them. */
  get isLoading(): boolean {
    return Boolean(this.#id.value) && this.#loaded.value?.id !== this.#id.value;
  }

  async #work(): Promise<void> {
    const { clock, open } = this.#needs;
    this.#isDue = true;
    // Reading does not wait for a fetch, which may hang.
    if (this.isLoading || open.link.value === "lost") await this.#load(`${this.#id.value}`);
    if (this.#isWorking) return;
    this.#isWorking = true;
    let failures = 0;
    while (this.#isDue && this.#id.value && open.table.value && open.link.value === "live") {
      this.#isDue = false;
      try {
        await this.#fetch(open.table.value);
        failures = 0;
      } catch {
        failures = Math.min(failures + 1, TRIES);
        this.#isDue ||= failures < TRIES;
      }
      await pause(clock, PAUSE_MS * 2 ** failures);
    }
    this.#isWorking = false;
  }

  /** Another tab may have stored later ones. */
  async #load(id: string): Promise<void> {
    const [stored] = await this.#transact(new Map(), [id]);
    if (id !== this.#id.value || (!this.isLoading && (stored?.at ?? 0) <= (this.value?.at ?? 0))) return;
    this.#loaded.value = { id, summarized: stored };
  }

  async #fetch({ id, key }: KnownTable): Promise<void> {
    const { client, clock } = this.#needs;
    await clock.idle();
    const old = this.value;
    const path = `/tables/${id}/summaries${old ? `?have=${tagsOf(old)}` : ""}`;
    // Those of a large table take their time.
    const reply: Fetched = JSON.parse(await (await client.fetchFile(path, key, "application/json")).text());
    const kept = new Map(old?.parts.map(({ tag, data }) => [tag, data]));
    const parts = reply.parts.map(({ tag, data }) => ({ tag, data: data ?? `${kept.get(tag)}` }));
    const summarized = { id, at: clock.now(), parts };
    if (id !== this.#id.value || tagsOf(summarized) === tagsOf(old)) return;
    this.#loaded.value = { id, summarized };
    await this.#transact(new Map([[id, () => summarized]]), []);
  }

  #dropForgotten(): void {
    let before: string[] = [];
    effect(() => {
      const now = this.#needs.holdings.known.flatMap(({ id, game }) => (game ? [] : id));
      const gone = this.#needs.holdings.isAlone ? [] : before.filter((id) => !now.includes(id));
      before = now;
      if (gone.length) this.#transact(new Map(gone.map((id) => [id, () => undefined])), []);
      if (gone.includes(`${this.#loaded.peek()?.id}`)) this.#loaded.value = { id: `${this.#loaded.peek()?.id}` };
    });
  }

  /** The server has them all, so a storage that fails is only opened anew once. */
  #transact(rewrites: Map<string, Rewrite<Summarized>>, wanted: string[]): Promise<Summarized[]> {
    const database = this.#needs.summaryDatabase;
    const anew = () => {
      database.close();
      return database.transact(rewrites, wanted);
    };
    return database
      .transact(rewrites, wanted)
      .catch(anew)
      .catch(() => []);
  }
}
