// Picks the screen: the one that the place names, as far as the table and the game allow.

import { computed } from "@preact/signals";
import { type ComponentChild, type FunctionComponent, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { unreachable } from "../api/refusal.ts";
import { NoGame } from "../features/start/no-game.tsx";
import { Board } from "../features/watch/board.tsx";
import { question } from "../state/dialog.ts";
import { canPlay, disputes, open, referee, shown } from "../state/engine.ts";
import { formsOf, screensOf } from "../state/kinds.ts";
import { place } from "../state/navigation.ts";
import { Pending, scrollToTop, Title, WayBack } from "../ui/layout.tsx";
import { goBack } from "./history.ts";
import { rest } from "./load-rest.ts";
import { FORM, ROUTES, type Route, TABLE } from "./routes.ts";

const kind = computed(() => shown.game.value?.kind);

function named(screen: string): Route {
  const its = kind.value;
  const isOwn = its && Object.keys(screensOf(its).own).includes(screen);
  return isOwn ? { ...FORM, needs: "held", screen: () => formsOf(its).own[screen] } : (ROUTES.get(screen) ?? TABLE);
}

export const route = computed((): Route => {
  const wanted = named(place.value.screen);
  const isShut = (wanted.isForPlayers && !canPlay()) || (wanted.isForWholeTable && open.isGameOnly.value);
  return isShut ? TABLE : wanted;
});

const isAboutGame = ({ needs }: Route): boolean => needs === "game" || needs === "held";

const dispute = computed(() => {
  const held = shown.held.value;
  return held && canPlay() && referee.isReady ? disputes.in(held) : undefined;
});

/** The game's dispute is on the screen. */
export const isComparing = computed(() => Boolean(dispute.value) && isAboutGame(route.value));

/** The screen is one that was gone into, and no tab's own. A dispute stands in for a tab's own. */
const isInner = computed(() => {
  const { screen } = place.value;
  return isComparing.value ? screen === "rewrite" : route.value !== ROUTES.get(route.value.tab) && screen !== "rewrite";
});

export const hasTabs = computed(() => !(isInner.value && route.value.isForm));

const leaveScreen = () => goBack(route.peek().tab);

/** Undefined while something that it needs is on its way. */
function pick(): ComponentChild {
  const wanted = route.value;
  const ifReady = (screen: () => FunctionComponent) => (referee.isReady ? h(screen(), {}) : undefined);
  if (wanted.needs === "phone") return ifReady(wanted.screen);
  if (open.link.value === "locked") return ifReady(() => rest.Tables);
  if (wanted.needs === "table" && open.table.value) return ifReady(wanted.screen);
  if (dispute.value) return <rest.Compare dispute={dispute.value} />;
  if (wanted === TABLE && shown.isBoard.value) return <Board />;

  const game = shown.game.value;
  if (game) {
    if (wanted.needs === "game") return h(wanted.screen(), { game });
    const held = shown.held.value;
    return held && referee.isReady ? h(wanted.screen(), { game, held }) : undefined;
  }
  // A phone that cannot get its own game can still start another.
  if (shown.home.value !== null && !(wanted === ROUTES.get("start") && open.link.value === "lost")) return undefined;
  return open.isGameOnly.value && !open.isEmpty.value ? undefined : <NoGame tab={wanted.tab} />;
}

function NotYet() {
  const isLost = open.link.value === "lost" && !(shown.held.value && referee.isReady);
  return (
    <>
      <Title>Kortbord</Title>
      <Pending problem={shown.problem.value ?? (isLost ? unreachable() : open.stalled.value)} />
    </>
  );
}

const screenKey = computed(() => {
  const { screen, mend, deal } = place.value;
  return `${open.key.value} ${screen} ${mend ?? deal} ${isComparing.value}`;
});

export function Screen() {
  const key = screenKey.value;
  const [main, first] = [useRef<HTMLElement>(null), useRef(true)];
  // Removing what has the focus restyles the old screen, so it lets go before anything has changed.
  useLayoutEffect(() => screenKey.subscribe(() => main.current?.querySelector<HTMLElement>(":focus")?.blur()), []);
  useLayoutEffect(() => {
    if (first.current) {
      first.current = false;
      return;
    }
    scrollToTop();
    const target = main.current?.querySelector<HTMLElement>("[autofocus]") ?? main.current;
    // It lays the page out, so it waits until the screen has its look. A phone shows its keyboard only within the tap.
    queueMicrotask(() => question.peek() || target?.focus({ preventScroll: true }));
  }, [key]);
  return (
    <main key={key} ref={main} tabIndex={-1} data-disputed={dispute.value ? "" : undefined}>
      <WayBack.Provider value={isInner.value ? leaveScreen : undefined}>{pick() ?? <NotYet />}</WayBack.Provider>
    </main>
  );
}
