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
    /**
     * As an earlier answer gave them.
     */
    papers?: string | null;
    /**
     * One for each game. The rest of the table is then that of the summaries.
     */
    laid?: Laid[] | null;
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
 * An entry's place in the game as it now stands, as a [`Placed`].
 */
export interface PlacedEntry {
    index: number;
    deal: number;
    shown: Event[];
    is_undo: boolean;
    fit: Fit;
    known: boolean;
    gains: [string, number][];
    twin: Twin | null;
    choice: Choice;
    events: Event[];
    problem: Problem | null;
    remedy: Event[] | null;
    can_rewrite: boolean;
}

/**
 * An exported game, and what it adds to its table's usage.
 */
export interface Weighed {
    game: ExportedGame;
    weight: number;
    deleted_at?: string;
    deleted_after?: number;
}

/**
 * Each household, with the one who pays first.
 */
export type Members = string[][];

/**
 * Each rule comes with its label.
 */
export interface RulesInForce {
    facts: [string, string][];
    per_card: [string, Record<string, number>][];
}

/**
 * How a held game stands to the server's.
 */
export interface Laid {
    remote?: Id | null;
    /**
     * Of the entries that the server has.
     */
    seq: number;
    waits: boolean;
}

/**
 * How an entry relates to what the game has.
 */
export type Fit = "next" | "late" | "rival" | "missed" | "covered" | "too_late";

/**
 * Null if both ways give the same dealers.
 */
export type ShownDealers = DealerLists | null;

/**
 * One of the copy's requests.
 */
export interface OwnRequest {
    at: string;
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
 * One of the game's requests.
 */
export interface TheirRequest {
    at: string;
    events: Event[];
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
 * The game's deal that a [`Fit::Rival`] is set against.
 */
export interface Twin {
    /**
     * As in [`Plan::theirs`]. It is not the rival's own if one side has missed a deal.
     */
    deal: number;
    result: Event;
    gains: [string, number][];
}

/**
 * The query of any of the server's routes for these.
 */
export interface SeasonQuestion {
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
 * Which copy counts, of a game that has parted between the table and a file.
 */
export type Kept = "table" | "file" | null;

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
     * As JSON, oldest first. Those with no `join` or `unjoin` may be left out.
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

export interface Changes {
    name: string | null;
    guests: string[];
    papers: string;
    /**
     * Each with its id, or with one that no game has if it is new. The page gives it a real one.
     */
    games: [Id, Weighed][];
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
     * The deals done after each. That is all of them, unless one was refused.
     */
    heard: number[];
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

export interface Next {
    game: Id;
    events: Event[];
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
    own: PlacedEntry[];
    game: Game;
    /**
     * As the phone has them.
     */
    own_scores: [string, number][];
    is_agreed: boolean;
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
    /**
     * Who dealt the deals after any mend that does not say so itself.
     */
    dealers?: Dealers;
    others?: Others;
}

export interface SheetQuestion {
    terms: NonNullable<operations["add_games"]["parameters"]["query"]>;
    dry_run: boolean;
    at: string;
    /**
     * On the phone's clock.
     */
    now: string;
}

export interface Sides {
    /**
     * The game where the two sides parted.
     */
    game: Id;
    theirs: TheirRequest[];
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
    /**
     * It lies in the bin.
     */
    deleted_at?: string | null;
    deleted_after?: number | null;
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

export type Brought = [Changes, AddedGames];

export type CatchUpQuestion = CatchUp;

export type CatchUpReply = CaughtUp;

export type CsvSeparator = Separator;

export type Respelled = [Changes, Renamed];

export type Separator = "comma" | "semicolon";

export type Settled = [Changes, RecordedSettlement];

export type ShownBin = Bin;

export type ShownForm = RulesForm;

export type ShownGame = Game;

export type ShownGames = GameList;

export type ShownPair = PairCheck;

export type ShownRecord = PlayerRecord;

export type ShownRow = SheetRow;

export type ShownRules = RulesInForce;

export type ShownSeason = AllTime;

export type ShownSettlement = Settlement;

export type ShownSettlements = SettlementList;

export type ShownSheet = Sheet;

export type ShownStandings = Standings;

export type SpelledOut = Event[];

export type Wishes = Record<string, string>;

import type {
    AddedGames, AllTime, Bin, Call, Dealers, Event, ExportedGame, ExportedRequest, Game, GameList, Kind, NewGame,
    NewGame as GameStart, PairCheck, PlayerRecord, Problem, RecordedSettlement, Renamed, Rules,
    operations, Settlement, SettlementList, Sheet, SheetRow, StandingList as Standings, Update,
} from "./api.d.ts";
type Id = string;


declare function __wbg_reset_state(): void;

export function addGames(table: HeldTable, file: Uint8Array | number[], keep: Kept): Brought;

export function addSheet(table: HeldTable, file: Uint8Array | number[], question: SheetQuestion): Brought;

export function bin(table: HeldTable): ShownBin;

/**
 * What waits once the phone has the server's log.
 */
export function catchUp(question: CatchUpQuestion): CatchUpReply;

export function dealerLists(question: DealersQuestion): ShownDealers;

export function deleteGame(table: HeldTable, game: string, at: string): Changes;

/**
 * An event in a few words, accepted or not. With `says_amends`, an amendment is marked as one.
 */
export function describe(event: AnyEvent, says_amends: boolean): string;

/**
 * Lets the joins go that have had their time. For a game or a table, [`goes_at`] needs no log.
 */
export function emptyBin(table: HeldTable, now: string): Changes;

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

export function goesAt(deleted_at: string): string;

/**
 * Adds requests to a game, up to the first that is refused.
 */
export function hear(question: Hear): Heard;

/**
 * The games that were played last.
 */
export function history(table: HeldTable, limit: number): ShownGames;

/**
 * They take the place of any that the module has.
 */
export function holdSummaries(table: string, parts: string[]): void;

export function households(table: HeldTable): Members;

/**
 * The games of a file, once the referee has heard them.
 */
export function importTable(file: Uint8Array | number[]): Changes;

/**
 * Whether the dry run adds the deal that someone else has just entered.
 */
export function isJustEntered(question: RepeatQuestion): boolean;

/**
 * Whether the phone has all that the table's file needs.
 */
export function isWhole(table: HeldTable): boolean;

/**
 * The names in one field: a single one, or a list such as `Anna Berg, Bo och Cia`.
 */
export function listedNames(typed: string): string[];

/**
 * Whether a file that starts so is to be read as an export, and not as a spreadsheet.
 */
export function mayBeExport(start: Uint8Array | number[]): boolean;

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

export function playerRecord(table: HeldTable, question: SeasonQuestion): ShownRecord;

export function recordSettlement(table: HeldTable, question: SeasonQuestion, tag: string, at: string): Settled;

/**
 * Who has sat at the table, latest first, without guests. It needs no game to be held.
 */
export function regulars(question: Lineups): string[];

/**
 * `at` is the time of any join.
 */
export function rename(table: HeldTable, from: string, to: string, join: boolean, at: string): Respelled;

export function reopen(table: HeldTable, settlement: string): Changes;

/**
 * Only what to record of an event. Wording a dry run takes longer than deciding it.
 */
export function resolve(question: Try): Resolved;

/**
 * For after a panic. The next question goes to a new instance, which knows no game.
 */
export function restart(): void;

export function restoreGame(table: HeldTable, game: string): Changes;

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

export function setHouseholds(table: HeldTable, members: Members): Changes;

export function settlement(table: HeldTable, question: SeasonQuestion): ShownSettlement;

export function settlements(table: HeldTable, limit: number, unpaid: boolean): ShownSettlements;

/**
 * Its rows have no payments: `sheetRow` gives those of one.
 */
export function sheet(id: string): ShownSheet;

export function sheetCsv(id: string, separator: CsvSeparator): string;

export function sheetRow(id: string, index: number): ShownRow;

/**
 * Sets the language of every later reply. It is the first call after a `restart`, so it takes no
 * `&str`: the bindings would write that to the old instance's memory.
 */
export function speak(tag: string): void;

/**
 * A game's next request as a server must be sent it, even if an earlier release resolved it.
 */
export function spellOut(question: Next): SpelledOut;

export function standings(table: HeldTable, question: SeasonQuestion): ShownSeason;

export function standingsAfter(id: string, deal: number): ShownStandings;

export function standingsCsv(table: HeldTable, question: SeasonQuestion): string;

/**
 * Starts a game, or starts one over.
 */
export function start(question: Start): Weighed;

/**
 * What a box on the keypad comes to, if it holds a whole number or a sum.
 */
export function sum(typed: string): number | undefined;

export function tableName(typed?: string | null): string | undefined;

export function takeBackJoin(table: HeldTable, join: string, at: string): Changes;

export function tick(table: HeldTable, settlement: string, payment: number, paid: boolean, at: string): Changes;

/**
 * A dry run of an event, as a player enters it.
 */
export function tryEvent(question: Try): Tried;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly addGames: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly addSheet: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly bin: (a: any) => [number, number, number];
    readonly catchUp: (a: any) => [number, number, number];
    readonly dealerLists: (a: any) => [number, number, number];
    readonly deleteGame: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly describe: (a: any, b: number) => [number, number, number, number];
    readonly emptyBin: (a: any, b: number, c: number) => [number, number, number];
    readonly examples: (a: number, b: number) => [number, number, number, number];
    readonly exportTable: (a: any) => [number, number, number, number];
    readonly followsOn: (a: any) => [number, number, number];
    readonly game: (a: number, b: number) => [number, number, number];
    readonly goesAt: (a: number, b: number) => [number, number, number, number];
    readonly hear: (a: any) => [number, number, number];
    readonly history: (a: any, b: number) => [number, number, number];
    readonly holdSummaries: (a: number, b: number, c: number, d: number) => [number, number];
    readonly households: (a: any) => [number, number, number];
    readonly importTable: (a: number, b: number) => [number, number, number];
    readonly isJustEntered: (a: any) => [number, number, number];
    readonly isWhole: (a: any) => [number, number, number];
    readonly listedNames: (a: number, b: number) => [number, number];
    readonly mayBeExport: (a: number, b: number) => number;
    readonly nameKeys: (a: number, b: number) => [number, number, number, number];
    readonly names: (a: number, b: number) => [number, number, number, number];
    readonly pairCheck: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly planMerge: (a: any) => [number, number, number];
    readonly playerRecord: (a: any, b: any) => [number, number, number];
    readonly recordSettlement: (a: any, b: any, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly regulars: (a: any) => [number, number, number, number];
    readonly rename: (a: any, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly reopen: (a: any, b: number, c: number) => [number, number, number];
    readonly resolve: (a: any) => [number, number, number];
    readonly restart: () => void;
    readonly restoreGame: (a: any, b: number, c: number) => [number, number, number];
    readonly rulesForm: (a: any) => [number, number, number];
    readonly rulesInForce: (a: any) => [number, number, number];
    readonly sameAgain: (a: any) => [number, number, number];
    readonly say: (a: any) => [number, number, number];
    readonly sequel: (a: any) => [number, number, number];
    readonly setGuest: (a: any, b: number, c: number, d: number) => [number, number, number, number];
    readonly setHouseholds: (a: any, b: any) => [number, number, number];
    readonly settlement: (a: any, b: any) => [number, number, number];
    readonly settlements: (a: any, b: number, c: number) => [number, number, number];
    readonly sheet: (a: number, b: number) => [number, number, number];
    readonly sheetCsv: (a: number, b: number, c: any) => [number, number, number, number];
    readonly sheetRow: (a: number, b: number, c: number) => [number, number, number];
    readonly speak: (a: any) => void;
    readonly spellOut: (a: any) => [number, number, number];
    readonly standings: (a: any, b: any) => [number, number, number];
    readonly standingsAfter: (a: number, b: number, c: number) => [number, number, number];
    readonly standingsCsv: (a: any, b: any) => [number, number, number, number];
    readonly start: (a: any) => [number, number, number];
    readonly sum: (a: number, b: number) => [number, number];
    readonly tableName: (a: number, b: number) => [number, number, number, number];
    readonly takeBackJoin: (a: any, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly tick: (a: any, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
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
