// Which game is shown, and what the referee last said of it.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Call, Game, Update } from "../api/types.ts";
import { alike } from "../base/values.ts";
import type { Referee } from "../referee/referee.ts";
import type { GameView, Views } from "../referee/views.ts";
import type { Held, Own } from "../storage/formats.ts";
import type { Holdings } from "./holdings.ts";
import type { OpenTable } from "./open-table.ts";
import type { OwnGame } from "./own-game.ts";

/** Whoever looks at the game: the page's screens. */
export interface Viewer {
  /** The id of another game than the phone's own, while that is open. */
  visiting: ReadonlySignal<string | undefined>;
  /** The game that is being visited is gone. */
  leaveGame(): void;
  renamed(from: string, to: string): void;
}

interface Needs {
  holdings: Holdings;
  open: OpenTable;
  own: OwnGame;
  referee: Referee;
  views: Views;
  viewer: Viewer;
}

export class ShownGame {
  #needs: Needs;

  /** Without the referee a browser can show the server's view of a game, but enter nothing. */
  readonly isBarred = computed(() => {
    const { referee, open } = this.#needs;
    return Boolean(referee.unfit.value) && (!open.key.value || open.table.value?.access === "play");
  });

  /** The id of the phone's game. Null: the table has no game. Undefined: not yet known. */
  readonly home = computed(() => {
    if (this.isBarred.value) return undefined;
    const { open } = this.#needs;
    const hasNone = !open.key.value || open.isEmpty.value || (open.table.value && open.link.value === "lost");
    return this.#ownOrFallback() ?? (hasNone ? null : undefined);
  });

  #id = computed(() => (this.isBarred.value ? undefined : (this.#needs.viewer.visiting.value ?? this.home.value)));

  #glimpsed = computed(() => {
    const glimpse = this.#needs.open.glimpse.value;
    return glimpse?.id === this.#id.value ? glimpse : undefined;
  });

  /** What the phone holds of the game on the screen. */
  readonly held = computed(() => {
    const [{ holdings, open }, id] = [this.#needs, this.#id.value];
    const held = id && !this.#glimpsed.value ? holdings.find(id) : undefined;
    return held && open.table.value && holdings.opens(open.table.value, held) ? held : undefined;
  });

  #view = computed((): GameView => {
    const held = this.held.value;
    return held && this.#needs.referee.isReady ? this.#needs.views.game(held) : {};
  });

  /** The game on the screen. */
  readonly game = computed(() => this.#view.value.game ?? this.#glimpsed.value);

  /** Why a game that is held cannot be shown. */
  readonly problem = computed(() => this.#view.value.problem ?? this.#needs.referee.unfit.value);

  #roster: string[] = [];

  /** Everyone who has sat at the game on the screen, in the order in which they first did. */
  readonly roster = computed(() => {
    const { holdings, referee, views } = this.#needs;
    const game = this.game.value;
    const held = game && referee.isReady ? holdings.find(game.id) : undefined;
    const roster = (held && views.roster(held)) ?? game?.players ?? [];
    // Every name on the screen hangs on it, so it stays the same list while it can.
    if (!alike(roster, this.#roster)) this.#roster = roster;
    return this.#roster;
  });

  /** The latest calls, if they were made while the game was on the screen. */
  readonly heard = signal<{ game: string; calls: Call[] } | undefined>(undefined);

  /** Several games are on, and nobody has said that this one is the phone's. */
  readonly isGuess = computed(
    () => Boolean(this.#needs.own.value?.guessed) && this.#needs.open.lists.value.running.length > 1,
  );

  /** A watcher is shown all of the games that are on. */
  readonly isBoard = computed(() => {
    const { open, own, viewer } = this.#needs;
    const seesAll = !open.canPlay.value && !open.isGameOnly.value;
    return seesAll && open.lists.value.several && !own.value && !viewer.visiting.value;
  });

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#keepSeat();
    this.#followSequel();
    this.#outgrowGlimpse();
    this.#listen();
    const { holdings, viewer } = needs;
    effect(() => {
      const id = viewer.visiting.value;
      if (holdings.isAlone && id && !holdings.find(id)) viewer.leaveGame();
    });
  }

  /** Whether its players have stopped, as far as the phone can tell. */
  isOver(game: Game): boolean {
    const { holdings, open } = this.#needs;
    const { running, suggested } = open.lists.value;
    const held = holdings.find(game.id);
    const remote = held ? held.remote : game.id;
    const isListed = remote && suggested && open.link.value === "live" && !holdings.waitingAt(game.table);
    return game.phase === "finished" || Boolean(isListed && !running.some(({ id }) => id === remote));
  }

  /** Takes in the server's own view of a game, to show until the phone can work one out. */
  glimpse({ game, calls }: Update): void {
    const { holdings, open, referee } = this.#needs;
    const [before, id, shown] = [open.glimpse.value, holdings.heldId(game.id), this.game.value];
    const isNeeded = before || !referee.isReady || !holdings.find(game.id);
    if (isNeeded && !holdings.waitingAt(game.table) && id === this.#ownOrFallback()) {
      open.glimpse.value = { ...game, id };
      if (before) this.heard.value = { game: id, calls };
    } else if (shown && calls.some(({ code }) => code === "renamed")) this.heard.value = { game: shown.id, calls };
  }

  #ownOrFallback(): string | undefined {
    const own = this.#needs.own.value;
    return own ? this.#needs.holdings.heldId(own.game) : this.#fallback();
  }

  /** The game for a phone that has none of its own. */
  #fallback(): string | undefined {
    const { holdings, open } = this.#needs;
    const [last, { suggested }] = [holdings.gamesWith(open.table.value).pop(), open.lists.value];
    return suggested && !(last && holdings.isUnsent(last)) ? holdings.heldId(suggested) : last?.id;
  }

  /** A phone that plays takes a game as its own as soon as it knows which are on, and another if that one goes. */
  #keepSeat(): void {
    const { holdings, open, own: seat } = this.#needs;
    let wasHeld: string | undefined;
    effect(() => {
      if (this.isBarred.value) return;
      const [own, { newest, running, suggested }] = [seat.value, open.lists.value];
      const held = own && holdings.find(own.game);
      const isGone = own && !held && (holdings.isAlone || wasHeld === own.game);
      wasHeld = held && own.game;
      if (own && !isGone) {
        const [game, after] = [held?.remote ?? own.game, own.after ?? newest?.number ?? null];
        if (game !== own.game || after !== own.after) seat.sitAt({ ...own, game, after });
        return;
      }
      const game = this.#fallback();
      const isSure = game && open.canPlay.value && (holdings.isAlone || suggested);
      if (isSure || isGone) seat.sitAt(isSure ? { game, after: 0, guessed: running.length > 1 } : undefined);
    });
  }

  #followSequel(): void {
    effect(() => {
      const [game, own] = [this.game.value, this.#needs.own.value];
      const next = game && own && this.#id.value === this.home.value && this.#sequelOf(game, own);
      if (next) this.#needs.own.sitAt({ ...own, game: next, after: 0 });
    });
  }

  /** The game that the same people have gone on to: by the server's word, or else among those held. */
  #sequelOf(game: Game, own: Own): string | undefined {
    const { holdings, open, referee, views } = this.#needs;
    if (own.after === null || !this.isOver(game)) return undefined;
    const { sequel, suggested } = open.lists.value;
    if (suggested && sequel?.of === own.game && sequel.after === own.after) return sequel.game;
    const others = holdings.gamesWith(open.table.value).filter(({ id }) => id !== game.id);
    return referee.isReady ? views.sequel(game, own.after, others)?.id : undefined;
  }

  #outgrowGlimpse(): void {
    const { holdings, open, referee } = this.#needs;
    effect(() => {
      const seen = open.glimpse.value;
      if (!seen || !referee.isReady) return;
      const outdates = (held: Held) => held.id === seen.id && (held.seq >= seen.seq || open.link.value !== "live");
      if (seen.id !== this.home.value || holdings.gamesAt(open.id).some(outdates)) open.glimpse.value = undefined;
    });
  }

  #listen(): void {
    let before: Game | undefined;
    effect(() => {
      const [game, { calls }] = [this.game.value, this.#view.value];
      if (calls && game && game.id === before?.id && game.seq !== before.seq)
        this.heard.value = { game: game.id, calls };
      before = game;
    });
  }
}
