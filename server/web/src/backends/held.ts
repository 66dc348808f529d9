// What the phone can say of the open table by itself. With a server, its games lie over the table's summaries.

import type { HeldTable, SeasonQuestion } from "../../generated/referee.js";
import { type Answer, Refusal, unreachable } from "../api/refusal.ts";
import type { Bin, GameList, HouseholdList, SettlementList } from "../api/types.ts";
import { localHour, localTime } from "../base/clock.ts";
import type { Module } from "../referee/referee.ts";
import type { Held, KnownTable, OwnTable } from "../storage/formats.ts";
import { hasWaiting, inLine, isGone } from "../storage/held.ts";
import type { Engine } from "../sync/engine.ts";
import { type Asked, type Figures, PAGE, type Seasons, slotOf } from "./backend.ts";

type Question<T> = (module: Module, table: HeldTable) => T;

const SEASONS: { [Route in keyof Seasons]: (question: SeasonQuestion) => Question<Seasons[Route]> } = {
  standings: (question) => (module, table) => module.standings(table, question),
  settlement: (question) => (module, table) => module.settlement(table, question),
  "players/record": (question) => (module, table) => module.playerRecord(table, question),
};

/** The module counts in 32 bits. */
const limitOf = (pages: number) => Math.min(pages * PAGE, 2 ** 31);

const json = (text: string) => new Blob([text], { type: "application/json" });

export class HeldFigures {
  protected engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  games(pages: number): Figures<GameList> {
    return this.#figures("history", pages, (module, table) => module.history(table, limitOf(pages)));
  }

  /** What the server's `route` would say. With `games`, it is of a table that has only those. */
  season<Route extends keyof Seasons>(
    route: Route,
    asked: Asked,
    games?: Held[],
    slot = slotOf(route, asked),
  ): Figures<Seasons[Route]> {
    const [facts, question] = [[asked, localHour(this.engine.clock)], SEASONS[route](this.question(asked))];
    return games ? this.#about(games, slot, facts, question) : this.#figures(slot, facts, question);
  }

  async csv(asked: Asked): Promise<Blob> {
    return new Blob([this.ask((module, table) => module.standingsCsv(table, this.question(asked)))], {
      type: "text/csv",
    });
  }

  settlements(pages: number, unpaid = false): Figures<SettlementList> {
    return this.#figures(`settlements ${unpaid}`, pages, (module, table) =>
      module.settlements(table, limitOf(pages), unpaid),
    );
  }

  households(): Figures<HouseholdList> {
    return this.#figures("households", "", (module, table) => ({ households: module.households(table) }));
  }

  /** With a server, it has only the games that never reached it. */
  bin(): Figures<Bin> {
    const { holdings, open } = this.engine;
    const question: Question<Bin> = (module, table) => module.bin(table);
    if (holdings.isAlone) return this.#figures("bin", "", question);
    const unsent = holdings.allAt(open.id).filter(({ remote, deleted_at }) => deleted_at && !remote);
    return this.#about(unsent, "bin", "", question);
  }

  players(): string[] {
    const { holdings, referee, open, shown } = this.engine;
    const seated = shown.game.value?.players ?? [];
    const [held, guests] = [holdings.gamesWith(open.table.value), holdings.guestsAt(open.id)];
    // Hundreds of logs are too much to send, and only a join or its taking back changes a name.
    const lineup = ({ start, log }: Held) => ({
      players: start.players,
      requests: log.filter((request) => request.includes('join"')),
    });
    const regulars = () => referee.ask((module) => module.regulars({ seated, games: held.map(lineup), guests }));
    return referee.memo("regulars", [JSON.stringify([seated, guests]), ...held], regulars).data ?? [];
  }

  /** Whether `export` can give the table: the phone has every entry that it has heard of. */
  holdsAll(): boolean {
    if (this.engine.holdings.isAlone) return true;
    const { data, isPartial } = this.#figures("whole", "", (module, table) => module.isWhole(table));
    return Boolean(data) && !isPartial;
  }

  async export(): Promise<Blob> {
    if (!this.holdsAll()) throw new Refusal(unreachable());
    return json(this.ask((module, table) => module.exportTable(table)));
  }

  /** The games in which something waits for the server. */
  waitingGames(table: KnownTable): Held[] {
    return this.engine.holdings.gamesWith(table).filter(hasWaiting);
  }

  /** A file of only those, to be brought in later. It is not the table, and lacks its name. */
  fileOf(table: KnownTable): Blob {
    const games = this.#heard(this.waitingGames(table));
    return json(this.engine.referee.ask((module) => module.exportTable({ games })));
  }

  /** Asks the module about the open table, or throws its refusal. */
  protected ask<T>(question: Question<T>): T {
    const { holdings, referee, open } = this.engine;
    const [held, { name, papers, started = 0 }] = [this.#games(), (open.table.value ?? {}) as Partial<OwnTable>];
    const laid = held.map((it) => ({
      remote: it.remote,
      seq: it.seq,
      waits: inLine(it).length > 0 || Boolean(it.edit),
    }));
    const table = {
      name,
      papers,
      games: this.#heard(held),
      guests: holdings.guestsAt(open.id),
      started: Math.max(started, held[held.length - 1]?.number ?? 0),
      laid: this.#hasSummaries() ? laid : undefined,
    };
    return referee.ask((module) => question(module, table));
  }

  protected question(asked: Asked): SeasonQuestion {
    return { ...asked, choice: { ...asked, now: localTime(this.engine.clock) } };
  }

  #games(): Held[] {
    const { holdings, open } = this.engine;
    return holdings.isAlone
      ? holdings.allAt(open.id)
      : holdings.gamesWith(open.table.value).filter((it) => !isGone(it));
  }

  #hasSummaries(): boolean {
    const { referee, summaries } = this.engine;
    return Boolean(summaries.value && referee.summarize(summaries.value));
  }

  #figures<T>(slot: string, facts: unknown, question: Question<T>): Figures<T> {
    const { holdings, referee, open, summaries } = this.engine;
    if (summaries.isLoading) return {};
    const stamp = [JSON.stringify([facts, holdings.guestsAt(open.id)]), open.table.value, summaries.value];
    const answer = referee.memo(slot, [...stamp, ...this.#games()], () => this.ask(question));
    return holdings.isAlone || this.#hasSummaries() ? answer : { ...answer, isPartial: true };
  }

  #about<T>(held: Held[], slot: string, facts: unknown, question: Question<T>): Answer<T> {
    const { referee } = this.engine;
    return referee.memo(slot, [JSON.stringify(facts), ...held], () => {
      const games = this.#heard(held);
      return referee.ask((module) => question(module, { games }));
    });
  }

  /** Their ids, once the referee has heard them all. */
  #heard(held: Held[]): string[] {
    return held.map((game) => {
      const { requests, problem } = this.engine.referee.follow(game);
      if (problem && requests.length < game.log.length) throw new Refusal(problem);
      return game.id;
    });
  }
}
