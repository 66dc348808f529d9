// Brings the phone's games and the server's together, a request at a time for each table.
//
// Each entry lands once: it keeps its idempotency key through any dispute, and names the `seq` that it builds on.
// So any tab may send it, any number of times.

import { batch, effect, signal } from "@preact/signals-core";
import { isFinal, type Trouble, troubleOf } from "../api/refusal.ts";
import type { Game } from "../api/types.ts";
import { alike } from "../base/values.ts";
import type { Held, KnownTable, Waiting } from "../storage/formats.ts";
import { confirm, eventsOf, hasWaiting, inLine, isGone, isUnchanged, restored, waitsIn } from "../storage/held.ts";
import { caughtUp, type FetchedLog, fetchLog, landedBefore, newlyHeld, type Returned, spelledOut } from "./catch-up.ts";
import { resendFirst, type Needs as TakeOverNeeds, takeOver } from "./format-1.ts";
import type { OpenTable } from "./open-table.ts";
import type { ShownGame, Viewer } from "./shown-game.ts";

const RETRY_MS = 2000;
/** Of a table's games with nothing waiting. The server has the others. */
const GAMES_HELD = 20;

interface Needs extends TakeOverNeeds {
  open: OpenTable;
  shown: ShownGame;
  viewer: Viewer;
  isHidden(): boolean;
}

type Job = () => Promise<unknown>;

const headOf = (table: KnownTable, held: Held) => (table.access === "play" ? inLine(held)[0] : undefined);

/** A game's key has been seen to open it. */
const openedBy = ({ game }: KnownTable, held: Held): Held =>
  game && !held.within?.includes(game) ? { ...held, within: [...(held.within ?? []), game] } : held;

/** The service's no. What may yet land is thrown, to be tried again as it is. */
function refusalIn(error: unknown): Trouble {
  const problem = troubleOf(error);
  if (!isFinal(problem)) throw error;
  return problem;
}

export class Sync {
  #needs: Needs;
  #running = new Set<string>();
  /** Keys that failed just now, with the connection that they failed on. A new one ends the pause. */
  #paused = new Map<string, number>();
  /** Counts the changes to those two. */
  #turns = signal(0);

  /** It starts by itself whenever there is work. */
  constructor(needs: Needs) {
    this.#needs = needs;
    const { holdings, open, referee } = needs;
    effect(() => {
      if (holdings.isAlone || !referee.isReady) return;
      // What the stream announces is no signal, but comes with one of these.
      const [epoch] = [open.epoch.value, open.changes.value, this.#turns.value];
      const playable = holdings.tables.filter(({ access }) => access === "play");
      for (const table of [open.table.value ?? [], playable].flat()) {
        const isLocked = table === open.table.value && open.link.value === "locked";
        const isFree = !isLocked && !this.#running.has(table.id) && this.#paused.get(table.key) !== epoch;
        if (isFree && this.#nextJob(table)) this.#run(table);
      }
    });
  }

  async #run(table: KnownTable): Promise<void> {
    const { clock, holdings, open, isHidden } = this.#needs;
    this.#running.add(table.id);
    let stalled: Trouble | undefined;
    try {
      await clock.idle();
      for (let job = this.#nextJob(table); job; job = this.#nextJob(table)) await job();
    } catch (error) {
      stalled = troubleOf(error);
      for (const { remote = "" } of holdings.gamesAt(table.id)) open.checked.delete(remote);
      this.#paused.set(table.key, open.epoch.value);
      // A tab out of sight tries again when it is shown, and a dead key when there is a new connection.
      const resume = () => !isHidden() && this.#paused.delete(table.key) && this.#turns.value++;
      if (stalled.status !== 401) clock.after(RETRY_MS, resume);
    }
    this.#running.delete(table.id);
    if (table.key === open.key.value) open.stalled.value = stalled;
    this.#turns.value++;
  }

  #nextJob(table: KnownTable): Job | undefined {
    const { records, holdings, open, shown, viewer } = this.#needs;
    const [plays, isOpen] = [table.access === "play", table.key === open.key.value];
    const old = plays && !table.game && holdings.leftOver(table.id).find(({ gone }) => !gone);
    if (old) {
      return async () =>
        (await resendFirst(this.#needs, table, old)) ||
        takeOver(this.#needs, old, await this.#pull(table, old.game, holdings.find(old.game)));
    }
    const games = holdings.gamesWith(table);
    for (const held of games) {
      const { remote } = held;
      // A tab of an earlier release takes a game's key for the table's.
      if (held.refusal?.code === "game_only")
        return () => records.change(held.id, (it) => ({ ...it, refusal: undefined }));
      if (!remote && plays && !held.refusal) return () => this.#start(table, held);
      if (!remote) continue;
      if (held.edit && plays && !isGone(held)) return () => this.#sendEdit(table, held);
      const head = headOf(table, held);
      // A game that is gone may have come back from the bin.
      const matters = head || isGone(held) || (isOpen && this.#isShown(held));
      const isBehind = isOpen && (open.announced.get(remote) ?? 0) > held.seq;
      if (isBehind || (matters && !open.checked.has(remote))) return () => this.#pull(table, remote, held);
      if (head) return () => this.#send(table, held).then((sent) => sent && this.#pull(table, remote, held, sent));
    }
    const wanted = isOpen ? [shown.home.value, viewer.visiting.value, ...open.announced.keys()] : [];
    for (const id of wanted) {
      // The phone may have it in its bin, or through another key.
      const held = id ? holdings.findAny(id) : undefined;
      const remote = held ? held.remote : id;
      const isLacking = remote && !(held && games.includes(held)) && !open.checked.has(remote);
      if (isLacking) return () => this.#pull(table, remote, held);
    }
    return undefined;
  }

  #isShown(held: Held): boolean {
    const { shown } = this.#needs;
    return held.id === shown.home.value || held === shown.held.value;
  }

  /** The server's id of the game that `held` follows. One that the server never got is passed over. */
  #earlier({ again_from }: Held): string | undefined {
    const earlier = again_from && this.#needs.holdings.findAny(again_from);
    return earlier ? (earlier.remote ?? this.#earlier(earlier)) : (again_from ?? undefined);
  }

  async #start(table: KnownTable, held: Held): Promise<void> {
    const { client, records, open } = this.#needs;
    // A file that was saved meanwhile knows the game by this time.
    const start = { ...held.start, started_at: held.start.started_at ?? held.created_at };
    const post = (once: string, again_from = table.game) =>
      client.call<Game>("POST", `/tables/${table.id}/games`, { key: table.key, body: { ...start, again_from }, once });
    const orElse = (other: () => Promise<Game>) => (error: unknown) =>
      ["key_reused", "not_found"].includes(troubleOf(error).code) ? other() : Promise.reject(error);
    const earlier = this.#earlier(held);
    try {
      // Another phone's game may differ from this one, or be deleted. So may the earlier game.
      const { id: remote, number } = await post(held.startKey ?? held.id, earlier)
        .catch(orElse(() => post(held.id, earlier)))
        .catch(orElse(() => post(held.id)));
      batch(() => {
        // Another tab may have heard of the game before this one had its reply.
        const twin = records.games.value.find((other) => other.remote === remote && other.id !== held.id);
        if (twin && !twin.waiting.length) records.remove(twin.id);
        open.checked.delete(remote);
        this.#makeRoom(table);
        records.change(held.id, (held) => openedBy(table, { ...held, remote, number, again_from: undefined }));
      });
    } catch (error) {
      const refusal = refusalIn(error);
      records.change(held.id, (held) => ({ ...held, refusal }));
    }
  }

  /** Sending it twice does no harm. One that the server will never take is dropped. */
  async #sendEdit({ key }: KnownTable, { id, remote, edit }: Held): Promise<void> {
    const { client, records } = this.#needs;
    const answer = await client.call<Game>("PATCH", `/games/${remote}`, { key, body: edit }).catch(refusalIn);
    const stored = "code" in answer ? {} : edit;
    records.change(id, (held) =>
      alike(held.edit, edit) ? { ...held, start: { ...held.start, ...stored }, edit: undefined } : held,
    );
  }

  /** Sends the first entry that waits, or waits for it to be stored. */
  async #send({ key }: KnownTable, held: Held): Promise<Returned | undefined> {
    const { client, records } = this.#needs;
    const [entry] = held.waiting;
    const request = spelledOut(this.#needs.referee, held, entry);
    if (request !== entry.request) {
      const spell = (it: Waiting) => (isUnchanged(it, entry) ? { ...it, request } : it);
      return void (await records.change(held.id, (held) => ({ ...held, waiting: held.waiting.map(spell) })));
    }
    // What lands must be stored first. Else a tab that is closed now would later meet its own entry as a stranger's.
    if (!records.isFailing.value && !waitsIn(records.storedGame(held.id), entry)) return void (await records.flush());
    try {
      const terms = { key, once: entry.key, seq: held.seq };
      if ((await client.postEvents(`${held.remote}`, eventsOf(entry.request), terms)).replayed) return { entry };
      records.change(held.id, (held) => (waitsIn(held, entry) ? confirm(held, [entry]) : held));
    } catch (error) {
      const refusal = refusalIn(error);
      return refusal.code === "key_reused" ? { entry } : { entry, refusal };
    }
  }

  /** Fetches what the server has of a game. Gives false if it has no such game. `sent` is from just now. */
  async #pull(table: KnownTable, remote: string, held?: Held, sent?: Returned): Promise<boolean> {
    const { records, holdings, open, viewer } = this.#needs;
    const announced = open.announced.get(remote);
    open.checked.add(remote);
    const log = await fetchLog(this.#needs, table.key, remote, held).catch((error) => {
      if (troubleOf(error).code === "not_found") return troubleOf(error);
      open.checked.delete(remote);
      throw error;
    });
    if (open.announced.get(remote) === announced) open.announced.delete(remote);
    if ("code" in log) {
      // A game's key is told the same of any game that is not its own.
      const isOwn = held && holdings.opens(table, held);
      const gone = (held: Held) => (held.waiting.length ? { ...held, refusal: log } : undefined);
      if (isOwn) records.change(held.id, (held) => (held.deleted_at ? held : gone(held)));
      if (viewer.visiting.value === (held?.id ?? remote) && !(isOwn && holdings.find(remote))) viewer.leaveGame();
      return false;
    }
    if (held) {
      if (held.deleted_at || isGone(held)) records.change(held.id, restored);
      if (openedBy(table, held) !== held) records.change(held.id, (held) => openedBy(table, held));
      await this.#catchUp(table, held, log, sent);
    } else if (!holdings.findAny(remote)) {
      this.#makeRoom(table);
      records.write<Held>(remote, (held) => openedBy(table, held ?? newlyHeld(table.id, remote, log)));
    }
    return true;
  }

  async #catchUp(table: KnownTable, { id, remote = "", seq }: Held, log: FetchedLog, sent?: Returned): Promise<void> {
    const { records, open } = this.#needs;
    const unchanged = () => [records.game(id)].find((held) => held?.seq === seq);
    // What the server has beyond the log may be the first waiting entry, whose reply was lost. Sending it again tells.
    let held = unchanged();
    const head = held && headOf(table, held);
    let returned = sent && isUnchanged(head, sent.entry) ? sent : undefined;
    if (held && head && log.page.seq !== seq) returned ??= await this.#send(table, held);
    held = unchanged();
    const landed = returned?.refusal ? undefined : returned?.entry;
    if (held && landed) await records.change(id, landedBefore(this.#needs, held, log, landed));
    else if (held) await records.change(id, caughtUp(this.#needs, held, log, table.access === "play", returned));
    // The entry had landed, or another tab came between. Then all this is done again.
    if (!held || landed || records.game(id)?.seq !== log.page.seq) open.checked.delete(remote);
  }

  /** Lets go of the oldest games, which the server has. */
  #makeRoom(table: KnownTable): void {
    const { records, holdings, open } = this.#needs;
    const isIdle = (held: Held) => !hasWaiting(held) && !this.#isShown(held);
    for (const { id, remote = "" } of holdings.gamesAt(table.id).filter(isIdle).slice(0, -GAMES_HELD)) {
      open.checked.delete(remote);
      records.letGo(id);
    }
  }
}
