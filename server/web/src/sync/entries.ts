// What the table enters: games, entries in them, and their details. It shows at once, and is stored and sent later.

import { batch } from "@preact/signals-core";
import type { Others, Resolved, Tried } from "../../generated/referee.js";
import { type Answer, answerOf } from "../api/refusal.ts";
import type { Entered, Game, GameChange, NewGame, Update } from "../api/types.ts";
import { type Clock, localTime, utcTime } from "../base/clock.ts";
import { randomId } from "../base/values.ts";
import { type Referee, SKETCH } from "../referee/referee.ts";
import type { Addition, Held } from "../storage/formats.ts";
import { confirm, entryOf, fromExport, inLine, lineOf } from "../storage/held.ts";
import type { Records } from "../storage/records.ts";
import type { Spares } from "../storage/spares.ts";
import type { Holdings } from "./holdings.ts";
import type { OpenTable } from "./open-table.ts";
import type { OwnGame } from "./own-game.ts";
import type { ShownGame } from "./shown-game.ts";

/** A browser that crashes may bring back what was removed from localStorage in its last seconds. */
const KEYS_KEPT = 50;

export type Preview = Update & Pick<Tried, "text" | "dry_run">;

interface Needs {
  clock: Clock;
  records: Records;
  spares: Spares;
  holdings: Holdings;
  referee: Referee;
  open: OpenTable;
  own: OwnGame;
  shown: ShownGame;
}

/** Tells one group's names from another's in a header, which holds only ASCII. */
const markOf = (players: string[]) =>
  [...`${players}`].reduce((mark, letter) => (mark * 31 + letter.charCodeAt(0)) >>> 0, 0);

export class Entries {
  #needs: Needs;
  #tab = randomId();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** What the referee would say. */
  preview(game: Game, event: Entered): Answer<Preview> {
    const { holdings, referee } = this.#needs;
    const held = holdings.find(game.id);
    const { data: told, problem } = answerOf(() => (held ? referee.follow(held) : game));
    if (!told) return { problem };
    return referee.memo("preview", [told, JSON.stringify(event)], () => {
      const { update, text, dry_run } = this.#try(game, event);
      return { ...update, text, dry_run };
    });
  }

  /** Enters an event, or throws the referee's refusal. */
  record(game: Game, event: Entered): void {
    const { clock, records, referee, own, shown } = this.#needs;
    const held = records.game(game.id) as Held;
    referee.follow(held);
    const { events, weight } = this.#resolve(game, event);
    batch(() => {
      // An entry says whose game it is.
      if (held.id === shown.home.value && (!own.value || own.value.guessed)) own.sitAt({ game: held.id, after: 0 });
      const entry = entryOf(events, lineOf(held).length, utcTime(clock));
      this.#append({ game: held.id, entry, weight, tab: this.#tab });
    });
  }

  /** Adds what closed tabs left half stored. Each tab's entries stay together, so that an undo follows what it undid. */
  recover(): void {
    const left = this.#needs.spares.left("entry").sort((one, other) => one.entry.after - other.entry.after);
    const runOf = ({ game, tab }: Addition) => `${game} ${tab}`;
    for (const run of new Set(left.map(runOf))) {
      for (const addition of left.filter((it) => runOf(it) === run)) this.#append(addition);
    }
  }

  /** Changes what waits in a game. With no server to wait for, it is confirmed at once. */
  changeWaiting(id: string, apply: (held: Held) => Held): void {
    this.#needs.records.change(id, (before) => {
      const held = apply(before);
      return this.#needs.holdings.isAlone ? confirm(held, inLine(held)) : held;
    });
  }

  /** Starts a game and makes it the phone's own, or throws the referee's refusal. `past` is for a copy of a game. */
  startGame(table: string, { again_from, ...start }: NewGame, past?: Pick<Held, "waiting" | "weight">): void {
    const { clock, records, holdings, referee, open, own } = this.#needs;
    const [id, games] = [randomId(), holdings.gamesWith(open.table.value)];
    const last: Held | undefined = games[games.length - 1];
    const started = records.tables.value.find((it) => it.id === table)?.started ?? 0;
    const head = {
      table,
      number: Math.max(started, last?.number ?? 0, open.lists.value.newest?.number ?? 0) + 1,
      // A whole second is taken for a time that was typed from paper, which many games may share.
      created_at: utcTime(clock).replace(".000Z", ".001Z"),
    };
    const opening = { ...head, game: id, start, now: localTime(clock), others: this.#others(table, id) };
    const { game, weight } = referee.ask((module) => module.start(opening));
    // The server may not hear of it until another day.
    game.played_on ??= head.created_at.slice(0, 10);
    // With a key made from these players' game before, two phones that ask for the same game get the same one.
    const ownHeld = own.value && holdings.find(own.value.game);
    const before = games.filter((it) => it === ownHeld || `${it.start.players}` === `${game.players}`).pop() ?? last;
    const isNew = past || (before && !before.remote);
    const startKey = isNew ? id : `after-${before?.remote ?? null}-${markOf(game.players)}`;
    const [earlier, root] = [again_from && holdings.findAny(again_from)?.remote, open.table.value?.game];
    const ties = holdings.isAlone
      ? {}
      : { again_from: earlier ?? again_from ?? undefined, within: root ? [root] : undefined };
    const held: Held = { id, ...head, ...fromExport(game), ...ties, startKey, weight, waiting: [], ...past };
    batch(() => {
      own.sitAt({ game: id, after: 0 });
      records.write(id, () => (holdings.isAlone ? confirm(held, held.waiting) : held));
      if (holdings.isAlone) records.changeTable(table, { started: head.number });
    });
  }

  /** Gives a game the date, note and `counts` of `after`. Only what differs is sent, so another phone's change stands. */
  changeDetails(game: Game, after: Game): void {
    const { records, holdings } = this.#needs;
    const edit: GameChange = {};
    if (after.played_on !== game.played_on) edit.played_on = after.played_on;
    if (after.note !== game.note) edit.note = after.note ?? "";
    if (after.counts !== game.counts) edit.counts = after.counts;
    if (!Object.keys(edit).length) return;
    if (!holdings.isAlone) return void records.change(game.id, (it) => ({ ...it, edit: { ...it.edit, ...edit } }));
    const held = records.game(game.id) as Held;
    const growth = this.#weightOf(held, { ...held.start, ...edit }) - this.#weightOf(held, held.start);
    records.change(game.id, (it) => ({ ...it, start: { ...it.start, ...edit }, weight: (it.weight ?? 0) + growth }));
  }

  #append(addition: Addition): void {
    const { game, entry, weight } = addition;
    this.#needs.spares.keep("entry", entry.key, addition);
    this.changeWaiting(game, (held) => {
      const { latest = [] } = held;
      if (latest.includes(entry.key)) return held;
      return { ...held, weight, waiting: [...held.waiting, entry], latest: [...latest, entry.key].slice(-KEYS_KEPT) };
    });
  }

  #try(game: Game, event: Entered): Tried {
    const about = { game: game.id, others: this.#others(game.table, game.id) };
    return this.#needs.referee.ask((module) =>
      event.type === "line"
        ? module.say({ ...about, text: event.text, forms: event.forms, dealers: event.dealers })
        : module.tryEvent({ ...about, event }),
    );
  }

  /** Only what to record, which is quicker than a dry run. A line has no such short cut. */
  #resolve(game: Game, event: Entered): Resolved {
    if (event.type === "line") return this.#try(game, event);
    const question = { game: game.id, event, others: this.#others(game.table, game.id) };
    return this.#needs.referee.ask((module) => module.resolve(question));
  }

  /** What the rest of a table weighs. A server counts for itself. */
  #others(table: string, id: string): Others {
    const { holdings } = this.#needs;
    const games = holdings.isAlone ? holdings.gamesAt(table).filter((held) => held.id !== id) : [];
    return { games: games.length, weight: games.reduce((sum, { weight = 0 }) => sum + weight, 0) };
  }

  /** What a game weighs before its first entry. It throws if the table has no room. */
  #weightOf({ table, id, created_at }: Held, start: NewGame): number {
    const opening = { table, game: SKETCH, number: 1, created_at, start, kept: true, others: this.#others(table, id) };
    return this.#needs.referee.ask((module) => module.start(opening)).weight;
  }
}
