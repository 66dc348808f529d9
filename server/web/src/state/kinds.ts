// The kinds of game: what the referee says of each, and the screens in its folder. Shared code asks here, and names
// no game.

import { signal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { AllTime, Call, DealResult, Game, GameEvent, Kind, KindDescription, SheetRow } from "../api/types.ts";
import type { Held } from "../storage/formats.ts";
import type { Word } from "../words/words.ts";

export interface GameProps {
  game: Game;
}

/** With what the phone holds of the game, which the referee answers from. */
export interface HeldProps extends GameProps {
  held: Held;
}

export interface TableProps extends GameProps {
  /** Every card is followed. */
  isInFull: boolean;
}

export interface DealEndProps extends GameProps {
  /** A result to start from. */
  given?: GameEvent;
}

interface Labelled {
  word: Word;
  icon: LucideIcon;
}

export interface GameScreens {
  /** On its button for a new game. */
  Picture: FunctionComponent;
  /** It has no usual house rules, so New game shows them. */
  asksForRules?: boolean;
  /** What ends a game that is about to start, if not just its laps. */
  ending?(game: Game): string | undefined;
  /** The buttons that switch how closely a deal is followed. */
  modes?: [full: Labelled, brief: Labelled];
  /** The open deal can no longer be followed in full, so there is nothing to switch to. */
  isBoundToBrief?(game: Game): boolean;
  Table: FunctionComponent<TableProps>;
  /** Beside a deal's result, and beside whoever came last in a game. */
  ResultMark?: FunctionComponent;
  UnderStandings?: FunctionComponent<GameProps>;
  /** A watcher's view of the table. */
  Felt: FunctionComponent<GameProps>;
  /** Whether the referee's prompt adds to that view. */
  prompts?(game: Game): boolean;
  allTime(all: AllTime): AllTimeTable;
  /** What follows from the house rules, for the Rules screen. */
  facts?(game: Game): [label: string, value: ComponentChildren][];
  /** The one of its `own` screens that puts the rules right. */
  rulesScreen?: string;
  /** The names of its other screens. `menu` lists one in the game's menu. */
  own: Record<string, { menu?: Labelled }>;
}

/** These need the referee, and come with it after the first screen. */
export interface GameForms {
  DealEnd: FunctionComponent<DealEndProps>;
  /** For a deal on the sheet, filled from `row`. */
  resultForm(game: Game, players: string[], row?: SheetRow): ResultForm;
  own: Record<string, FunctionComponent<GameProps>>;
}

export interface ResultForm {
  /** Undefined until the form is complete. */
  event?: DealResult;
  /** What it lacks until then. */
  hint?: string;
  /** It says what the row says. */
  isSame: boolean;
  fields(changes?: Call["changes"]): ComponentChildren;
}

interface AllTimeTable {
  /** The second is the wins and the fourth the score, which decide a place. */
  heads: string[];
  rows: [who: { player: string; rank: number; title?: string | null; label?: string | null }, ...figures: number[]][];
}

let screens: Record<Kind, GameScreens>;
let forms: Record<Kind, GameForms>;

/** In the page's language. */
export const descriptions = signal<KindDescription[]>([]);

export function registerGames(games: Record<Kind, GameScreens>): void {
  screens = games;
}

export function registerForms(games: Record<Kind, GameForms>): void {
  forms = games;
}

export const kinds = (): Kind[] => Object.keys(screens) as Kind[];

export const screensOf = (kind: Kind): GameScreens => screens[kind];

export const formsOf = (kind: Kind): GameForms => forms[kind];

export const described = (kind: Kind) => descriptions.value.find((it) => it.kind === kind) as KindDescription;

/** What the table calls a game. */
export const nameOf = ({ kind, rules }: { kind: Kind; rules?: { title?: string | null } | null }): string =>
  rules?.title?.trim() || described(kind).name;

/** What a record is listed under: its title, or the label that tells it from another of that title. */
export const headingOf = ({ title, label }: { title?: string | null; label?: string | null }): string =>
  label ?? title ?? "";

/** A table for each kind of game and each heading, in the order that they come. */
export const allTimeTables = (all: AllTime) =>
  kinds().flatMap((kind) => {
    const { heads, rows } = screensOf(kind).allTime(all);
    return [...new Set(rows.map(([who]) => headingOf(who)))].map((title) => ({
      kind,
      title,
      name: nameOf({ kind, rules: { title } }),
      heads,
      rows: rows.filter(([who]) => headingOf(who) === title),
    }));
  });
