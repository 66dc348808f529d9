/* tslint:disable */
/* eslint-disable */
/**
 * A game as far as it tells who went on to it.
 */
export interface Listed {
    number: number;
    created_at: string;
    played_on?: string | null;
    players: string[];
}

/**
 * A period that ends with the asker's own day, week or year.
 */
export type Period = "tonight" | "week" | "year" | "all";

/**
 * A selection as it was typed. A game must meet all of it.
 */
export interface TypedSelection {
    period?: Period | null;
    since?: string | null;
    until?: string | null;
    games?: string | null;
    /**
     * On the asker's clock, with or without its offset from UTC.
     */
    now?: string | null;
}

/**
 * A summary of each game, newest first.
 */
export type Summaries = GameSummary[];

/**
 * A table as the phone holds it.
 */
export interface HeldTable {
    name?: string | null;
    /**
     * Oldest first.
     */
    games: Id[];
    guests?: string[];
    /**
     * How many games it has numbered.
     */
    started?: number;
}

/**
 * An entry that the server has yet to confirm.
 */
export interface Unconfirmed {
    /**
     * Its idempotency key, which it keeps through any change. None: it is recovered from the log.
     */
    key: string | null;
    request: string;
    /**
     * How many requests it builds on.
     */
    after: number;
}

/**
 * An exported game, and what it adds to its table's usage.
 */
export interface Weighed {
    game: ExportedGame;
    weight: number;
}

/**
 * As a [`Placed`].
 */
export interface Own {
    index: number;
    deal: number;
    shown: Event[];
    is_undo: boolean;
    fit: Fit;
    known: boolean;
    choice: Choice;
    events: Event[];
    problem: Problem | null;
    remedy: Event[] | null;
    can_rewrite: boolean;
}

/**
 * Each rule comes with its label.
 */
export interface RulesInForce {
    facts: [string, string][];
    per_card: [string, Record<string, number>][];
}

/**
 * Games for the page to keep, and what else changes with them.
 */
export interface Changes {
    name: string | null;
    guests: string[];
    /**
     * Each with its id, or with one that no game has if it is new. The page gives it a real one.
     */
    games: [Id, Weighed][];
}

/**
 * How an entry relates to what the game has.
 */
export type Fit = "next" | "late" | "rival" | "covered" | "too_late";

/**
 * Null if both ways give the same dealers.
 */
export type ShownDealers = DealerLists | null;

/**
 * One of the copy's requests.
 */
export interface OwnRequest {
    events: Event[];
    /**
     * None: whatever is safest.
     */
    choice?: Choice | null;
    /**
     * The table's own rewriting of it.
     */
    instead?: Event[] | null;
}

/**
 * One side's word on the request that the copy's log ends with.
 */
export interface Overlap {
    /**
     * Of that side's whole log.
     */
    seq: number;
    names: string[];
    request?: string | null;
}

/**
 * The calls of a mend's two dry runs, and the deals that they leave.
 */
export interface DealersQuestion {
    rotated: Call[];
    kept: Call[];
    deals_done: number;
}

/**
 * The copy, when the server's log does not follow on from it.
 */
export interface Rebase {
    start: GameStart;
    /**
     * The copy's.
     */
    log: string[];
    /**
     * The server's.
     */
    names: string[];
    /**
     * The copy may enter things, and is not just a watcher's.
     */
    plays: boolean;
}

/**
 * The dealers by each of [`Dealers`], from the first deal where they differ.
 */
export interface DealerLists {
    first_deal: number;
    rotated: string[];
    kept: string[];
}

/**
 * The query of any of the server's routes for these, and the table that it is about.
 */
export interface SeasonQuestion {
    /**
     * Oldest first.
     */
    games?: Id[];
    guests?: string[];
    choice?: TypedSelection;
    order?: Order;
    separator?: Separator;
    chip_value?: string | null;
    leftover?: Leftover;
    player?: string;
}

/**
 * The request to record, and what its game then weighs.
 */
export interface Resolved {
    events: Event[];
    weight: number;
}

/**
 * What a line may be. `sentences` reads no short form and no command, and is for dictated text.
 */
export type Forms = "all" | "sentences";

/**
 * What a question throws when it is refused.
 */
export interface Thrown {
    problem: Problem;
}

/**
 * What bringing a file's games in comes to.
 */
export interface Brought {
    changes: Changes;
    reply: AddedGames;
}

/**
 * What is typed is stored under `key`. A tap stores the `wishes` that it comes with.
 */
export type RuleField = { type: "text"; key: string; label: string; value: string; placeholder: string; most: number } | { type: "number"; number: NumberField } | { type: "row"; numbers: NumberField[] } | { type: "per_card"; label: string; folded: boolean; cards: NumberField[] } | { type: "flag"; key: string; label: string; on: boolean; wishes: Wishes } | { type: "choice"; key: string; label: string; value: string; options: RuleOption[] };

/**
 * What puts one player ahead of another. The other figure breaks a tie.
 */
export type Order = "wins" | "net_chips";

/**
 * What the rest of a game's table holds, for its limits.
 */
export interface Others {
    games: number;
    weight: number;
}

/**
 * What the table wants done with an entry.
 */
export type Choice = "enter" | "leave_out" | "new_deal";

/**
 * Who gets what a game left on the star.
 */
export type Leftover = "split" | "winner";

/**
 * Who started a game, and what may have changed their names since.
 */
export interface Lineup {
    players: string[];
    /**
     * As JSON, oldest first. Those without a `join` may be left out.
     */
    requests: string[];
}

export interface Again {
    start: NewGame;
    /**
     * The chips that `carry_star` would bring, if there are any.
     */
    left_on_star: number | null;
}

export interface AgainQuestion {
    last: Game;
    carry_star?: boolean;
    next_dealer?: boolean;
}

export interface Bring {
    table: HeldTable;
    keep?: "table" | "file";
}

export interface CatchUp {
    waiting: Unconfirmed[];
    /**
     * The server's log, less its first `skipped` requests.
     */
    log: string[];
    /**
     * At most the least `after`. With `rebase`, none.
     */
    skipped?: number;
    rebase?: Rebase | null;
    /**
     * A key that the server knows.
     */
    landed?: string | null;
}

export interface CaughtUp {
    waiting: Unconfirmed[];
    /**
     * The server has gone back to a backup, and what it lost waits again.
     */
    is_behind: boolean;
}

export interface Following {
    game: Listed;
    after: number;
    others: Listed[];
}

export interface Hear {
    game: Id;
    requests: ExportedRequest[];
}

export interface Heard {
    /**
     * All of them, unless one was refused.
     */
    heard: number;
    problem: Problem | null;
    /**
     * Of the last.
     */
    calls: Call[];
}

export interface Lineups {
    /**
     * At the game that is shown.
     */
    seated: string[];
    /**
     * Oldest first.
     */
    games: Lineup[];
    guests: string[];
}

export interface NumberField {
    key: string;
    /**
     * Among `cards`, the card's code.
     */
    label: string;
    value: string;
    placeholder: string;
    invalid: boolean;
}

export interface Overlaps {
    own: Overlap;
    server: Overlap;
}

export interface Plan {
    theirs: [number, Event][];
    undone: [number, Event][];
    own: Own[];
    game: Game;
}

export interface RepeatQuestion {
    game: Game;
    /**
     * As a dry run leaves it.
     */
    after: Game;
    /**
     * Since someone else made the game's last entry.
     */
    age_ms: number;
}

export interface RuleOption {
    value: string;
    label: string;
    wishes: Wishes;
}

export interface Ruled {
    kind: Kind;
    rules: Rules;
}

export interface RulesForm {
    fields: RuleField[];
    /**
     * What the wishes mean. They can start a game unless there is a `refusal`.
     */
    rules: Rules;
    /**
     * How many rules are wished for.
     */
    changed: number;
    /**
     * On the first number that its rule does not take.
     */
    refusal: string | null;
    /**
     * The wishes that may hold for the next game too.
     */
    lasting: Wishes;
}

export interface Say {
    game: Id;
    text: string;
    forms?: Forms;
    others?: Others;
}

export interface Sides {
    /**
     * The game where the two sides parted.
     */
    game: Id;
    theirs: Event[][];
    own: OwnRequest[];
    /**
     * One of `own` that is being rewritten. The game just before it is then kept as `game`.
     */
    rewriting?: number | null;
}

export interface Start {
    table: Id;
    game: Id;
    number: number;
    created_at: string;
    start: GameStart;
    /**
     * On the phone's clock, for a date such as "yesterday", or none. Left out: `created_at` in UTC.
     */
    now?: string | null;
    /**
     * The game was accepted before, perhaps by an older referee.
     */
    kept?: boolean;
    others?: Others;
}

export interface Tried extends Resolved {
    update: Update;
    /**
     * The request in words.
     */
    text: string;
    /**
     * The line itself asks not to be recorded.
     */
    dry_run: boolean;
}

export interface Try {
    game: Id;
    event: Event;
    others?: Others;
}

export interface Wished {
    kind: Kind;
    wishes: Wishes;
}

export type AnyEvent = Event;

export type CatchUpQuestion = CatchUp;

export type CatchUpReply = CaughtUp;

export type CsvSeparator = Separator;

export type Separator = "comma" | "semicolon";

export type ShownForm = RulesForm;

export type ShownGame = Game;

export type ShownPair = PairCheck;

export type ShownRecord = PlayerRecord;

export type ShownRules = RulesInForce;

export type ShownSeason = AllTime;

export type ShownSettlement = Settlement;

export type ShownSheet = Sheet;

export type ShownStandings = Standings;

export type Wishes = Record<string, string>;

import type {
    AddedGames, AllTime, Call, Event, ExportedGame, ExportedRequest, Game, GameSummary, Kind, NewGame,
    NewGame as GameStart, PairCheck, PlayerRecord, Problem, Rules, Settlement, Sheet,
    StandingList as Standings, Update,
} from "./api.d.ts";
type Id = string;


declare function __wbg_reset_state(): void;

export function addGames(question: Bring, file: Uint8Array | number[]): Brought;

/**
 * What waits once the phone has the server's log.
 */
export function catchUp(question: CatchUpQuestion): CatchUpReply;

export function dealerLists(question: DealersQuestion): ShownDealers;

/**
 * An event in a few words, accepted or not. With `says_amends`, an amendment is marked as one.
 */
export function describe(event: AnyEvent, says_amends: boolean): string;

/**
 * Lines that would work now.
 */
export function examples(id: string): string[];

/**
 * The text of the table's file.
 */
export function exportTable(table: HeldTable): string;

/**
 * Whether a tail that starts with the phone's last request can be added to the phone's log.
 */
export function followsOn(question: Overlaps): boolean;

export function game(id: string): ShownGame;

/**
 * Adds requests to a game, up to the first that is refused.
 */
export function hear(question: Hear): Heard;

export function history(table: HeldTable): Summaries;

/**
 * The games of a file, once the referee has heard them.
 */
export function importTable(file: Uint8Array | number[]): Changes;

/**
 * Whether the dry run adds the deal that someone else has just entered.
 */
export function isJustEntered(question: RepeatQuestion): boolean;

/**
 * Equal keys mean the same player.
 */
export function nameKeys(names: string[]): string[];

/**
 * Everyone who has sat, in the order in which they first did.
 */
export function names(id: string): string[];

export function pairCheck(id: string, first: string, second: string): ShownPair;

export function planMerge(sides: Sides): Plan;

export function playerRecord(question: SeasonQuestion): ShownRecord;

/**
 * Who has sat at the table, latest first, without guests. It needs no game to be held.
 */
export function regulars(question: Lineups): string[];

/**
 * `at` is the time of any join.
 */
export function rename(table: HeldTable, from: string, to: string, join: boolean, at: string): Changes;

/**
 * Only what to record of an event. Wording a dry run takes longer than deciding it.
 */
export function resolve(question: Try): Resolved;

/**
 * For after a panic. The next question goes to a new instance, which knows no game.
 */
export function restart(): void;

export function rulesForm(question: Wished): ShownForm;

export function rulesInForce(question: Ruled): ShownRules;

export function sameAgain(question: AgainQuestion): Again;

/**
 * A dry run of a line of text.
 */
export function say(question: Say): Tried;

/**
 * The place among `others` of the game that the people of `game` have gone on to.
 */
export function sequel(question: Following): number | undefined;

/**
 * The guests, with `player` hidden or shown.
 */
export function setGuest(table: HeldTable, player: string, guest: boolean): string[];

export function settlement(question: SeasonQuestion): ShownSettlement;

export function sheet(id: string): ShownSheet;

export function sheetCsv(id: string, separator: CsvSeparator): string;

/**
 * Sets the language of every later reply. It is the first call after a `restart`, so it takes no
 * `&str`: the bindings would write that to the old instance's memory.
 */
export function speak(tag: string): void;

export function standings(question: SeasonQuestion): ShownSeason;

export function standingsAfter(id: string, deal: number): ShownStandings;

export function standingsCsv(question: SeasonQuestion): string;

/**
 * Starts a game, or starts one over.
 */
export function start(question: Start): Weighed;

export function tableName(typed?: string | null): string | undefined;

/**
 * A dry run of an event, as a player enters it.
 */
export function tryEvent(question: Try): Tried;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly addGames: (a: any, b: number, c: number) => [number, number, number];
    readonly catchUp: (a: any) => [number, number, number];
    readonly dealerLists: (a: any) => [number, number, number];
    readonly describe: (a: any, b: number) => [number, number, number, number];
    readonly examples: (a: number, b: number) => [number, number, number, number];
    readonly exportTable: (a: any) => [number, number, number, number];
    readonly followsOn: (a: any) => [number, number, number];
    readonly game: (a: number, b: number) => [number, number, number];
    readonly hear: (a: any) => [number, number, number];
    readonly history: (a: any) => [number, number, number];
    readonly importTable: (a: number, b: number) => [number, number, number];
    readonly isJustEntered: (a: any) => [number, number, number];
    readonly nameKeys: (a: number, b: number) => [number, number, number, number];
    readonly names: (a: number, b: number) => [number, number, number, number];
    readonly pairCheck: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly planMerge: (a: any) => [number, number, number];
    readonly playerRecord: (a: any) => [number, number, number];
    readonly regulars: (a: any) => [number, number, number, number];
    readonly rename: (a: any, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly resolve: (a: any) => [number, number, number];
    readonly restart: () => void;
    readonly rulesForm: (a: any) => [number, number, number];
    readonly rulesInForce: (a: any) => [number, number, number];
    readonly sameAgain: (a: any) => [number, number, number];
    readonly say: (a: any) => [number, number, number];
    readonly sequel: (a: any) => [number, number, number];
    readonly setGuest: (a: any, b: number, c: number, d: number) => [number, number, number, number];
    readonly settlement: (a: any) => [number, number, number];
    readonly sheet: (a: number, b: number) => [number, number, number];
    readonly sheetCsv: (a: number, b: number, c: any) => [number, number, number, number];
    readonly speak: (a: any) => void;
    readonly standings: (a: any) => [number, number, number];
    readonly standingsAfter: (a: number, b: number, c: number) => [number, number, number];
    readonly standingsCsv: (a: any) => [number, number, number, number];
    readonly start: (a: any) => [number, number, number];
    readonly tableName: (a: number, b: number) => [number, number, number, number];
    readonly tryEvent: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
