// What the screens ask of the referee. The answers are the same whether a server confirms the entries or not.

import type {
  Again,
  AgainQuestion,
  DealerLists,
  RepeatQuestion,
  RulesForm,
  RulesInForce,
  Separator,
  Wishes,
} from "../../generated/referee.js";
import { type Answer, answerOf, type Trouble } from "../api/refusal.ts";
import type {
  Call,
  Game,
  GameEvent,
  Kind,
  NewGame,
  PairCheck,
  Sheet,
  SheetRow,
  StandingList,
  Update,
} from "../api/types.ts";
import { type Clock, localTime, utcTime } from "../base/clock.ts";
import type { Held } from "../storage/formats.ts";
import { isAllInLine } from "../storage/held.ts";
import { type Referee, SKETCH, SPARE } from "./referee.ts";

export type AgainOptions = Omit<AgainQuestion, "last">;

export interface GameView {
  game?: Game;
  /** Of its latest request. */
  calls?: Call[];
  problem?: Trouble;
}

export class Views {
  #referee: Referee;
  #clock: Clock;

  constructor(referee: Referee, clock: Clock) {
    this.#referee = referee;
    this.#clock = clock;
  }

  /** A game whose log the referee cannot follow is not shown short. */
  game(held: Held): GameView {
    const { data: told, problem } = answerOf(() => this.#referee.follow(held));
    if (!told || told.requests.length < held.log.length) return { problem: problem ?? told?.problem };
    const answer = this.#referee.about(held, "game", [], (module, id) => module.game(id));
    return { game: answer.data, calls: told.calls, problem: answer.problem };
  }

  /** Who sits at a game now. */
  players(held: Held): string[] {
    const { data } = this.#referee.about(held, `players ${held.table}`, [], (module, id) => module.game(id));
    return data?.players ?? held.start.players;
  }

  /** Everyone who has sat, in the order in which they first did. */
  roster(held: Held): string[] | undefined {
    return this.#referee.about(held, "roster", [], (module, id) => module.names(id)).data;
  }

  /** How many deals the waiting entries have ended. */
  dealsWaiting(held: Held): number {
    const [referee, { log, waiting }] = [this.#referee, held];
    if (!waiting.length || !referee.isReady) return 0;
    const fork = Math.min(waiting[0].after, log.length);
    const apart = () => referee.follow(held, [...log.slice(0, fork), ...waiting.map((it) => it.request)], SPARE);
    const { data } = isAllInLine(held)
      ? answerOf(() => referee.follow(held))
      : referee.memo(`apart ${held.id}`, [held], apart);
    const done = [data?.done[fork - 1] ?? 0, ...(data?.done.slice(fork) ?? [])];
    // A deal that was taken back first is none the less to be sent.
    return done[done.length - 1] - done.reduce((least, it) => Math.min(least, it));
  }

  /** Its rows have no payments, which would take most of the time. */
  sheet(held: Held): Answer<Sheet> {
    return this.#referee.about(held, "sheet", [], (module, id) => module.sheet(id));
  }

  /** One row of it, with its payments. */
  sheetRow(held: Held, index: number): Answer<SheetRow> {
    return this.#referee.about(held, "row", [index], (module, id) => module.sheetRow(id, index));
  }

  standingsAfter(held: Held, deal: number): Answer<StandingList> {
    return this.#referee.about(held, "after", [deal], (module, id) => module.standingsAfter(id, deal));
  }

  pairCheck(held: Held, [first, second]: string[]): Answer<PairCheck> {
    return this.#referee.about(held, "pair", [first, second], (module, id) => module.pairCheck(id, first, second));
  }

  /** Lines that would work now. */
  examples(held: Held): Answer<string[]> {
    return this.#referee.about(held, "examples", [], (module, id) => module.examples(id));
  }

  csv(held: Held, separator: Separator): Blob {
    this.#referee.follow(held);
    return new Blob([this.#referee.ask((module) => module.sheetCsv(held.id, separator))], { type: "text/csv" });
  }

  /** Among `others`, the game that the people of `game` have gone on to. */
  sequel(game: Game, after: number, others: Held[]): Held | undefined {
    const { data } = this.#referee.memo("sequel", [game, after, ...others], () => {
      const listed = others.map(({ number, created_at, start }) => ({ number, created_at, ...start }));
      return this.#referee.ask((module) => module.sequel({ game, after, others: listed }));
    });
    return others[data ?? -1];
  }

  /** The game that `start` would begin, or the referee's refusal. `kept`: it was accepted once. */
  sketch(start: NewGame, { kept = false, slot = "sketch" } = {}): Answer<Game> {
    const [now, created_at] = [localTime(this.#clock), utcTime(this.#clock)];
    return this.#referee.memo(slot, [JSON.stringify(start), now], () =>
      this.#referee.ask((module) => {
        module.start({ table: SKETCH, game: SKETCH, number: 1, created_at, now, start, kept });
        return module.game(SKETCH);
      }),
    );
  }

  /** The form for house rules, and what its wishes mean. */
  rulesForm(kind: Kind, wishes: Wishes): Answer<RulesForm> {
    const form = () => this.#referee.ask((module) => module.rulesForm({ kind, wishes }));
    return this.#referee.memo("wishes", [kind, JSON.stringify(wishes)], form);
  }

  rulesInForce({ kind, rules }: Game): RulesInForce | undefined {
    return answerOf(() => this.#referee.ask((module) => module.rulesInForce({ kind, rules }))).data;
  }

  /** What a whole number or a sum such as 12+5 comes to. */
  sum(typed: string): number | undefined {
    return answerOf(() => this.#referee.ask((module) => module.sum(typed))).data;
  }

  /** An event in a few words, accepted or not. */
  describe(event: GameEvent, saysAmends = true): string {
    return answerOf(() => this.#referee.ask((module) => module.describe(event, saysAmends))).data ?? event.type;
  }

  sameAgain(last: Game, options: AgainOptions): Again {
    return this.#referee.ask((module) => module.sameAgain({ last, ...options }));
  }

  /** Whether a dry run adds the deal that another phone has just entered. */
  isJustEntered(question: RepeatQuestion): boolean {
    return answerOf(() => this.#referee.ask((module) => module.isJustEntered(question))).data ?? false;
  }

  /** Who dealt the later deals by a mend's two dry runs, if they differ. */
  laterDealers(rotated: Update, kept: Update): DealerLists | null {
    const question = { rotated: rotated.calls, kept: kept.calls, deals_done: rotated.game.deals_done };
    return this.#referee.ask((module) => module.dealerLists(question));
  }
}
