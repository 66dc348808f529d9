// Keeps the browser's history in step with the page, so that one Back leaves one screen or closes one dialog.
//
// The page moves at once, and the history follows. Each screen has an entry, and an open dialog has one on top of that.
// An entry that comes to show the same as the one below it is left, by going back.

import { batch, effect } from "@preact/signals";
import { Timer } from "../base/clock.ts";
import { alike } from "../base/values.ts";
import { ALONE, clock } from "../device/host.ts";
import { isAtTv } from "../device/television.ts";
import { dismiss, question } from "../state/dialog.ts";
import { holdings, open, openTable, own } from "../state/engine.ts";
import { type Place, place, redirect, steps } from "../state/navigation.ts";
import { addressOf, readAddress } from "./address.ts";

/** A browser goes nowhere if it has let go of the entry below. */
const PATIENCE_MS = 2000;

interface Mark {
  id: number;
  /** The same for two entries that show the same. */
  shows: string;
}

interface Trail extends Mark {
  below?: Mark;
  isDialog?: boolean;
}

/** What an entry holds. One that an earlier release left has no trail. */
type Entry = Place & { trail?: Trail; leaving?: boolean };

/** The trail of the entry that the browser is at. */
let here: Trail;
let isLeaving = false;
let stepsTaken = 0;
const patience = new Timer(clock);

/** How far the page is scrolled, as last reported. Asking the browser would lay the page out. */
let scrolled = 0;
/** The same for each entry, as it was left. */
const scrolls = new Map<number, number>();

const showing = () => `${addressOf(open.key.value, place.value)} ${place.value.game}`;

function write(how: "pushState" | "replaceState", trail: Trail): void {
  const entry: Entry = { ...place.value, trail, leaving: isLeaving };
  const address = new URL(addressOf(open.key.value, place.value), location.href).href;
  // Browsers limit how often the history may be changed.
  if (how === "pushState" || !alike([entry, address], [history.state, location.href])) history[how](entry, "", address);
  here = trail;
}

function push(shows: string, isDialog?: boolean): void {
  scrolls.set(here.id, scrolled);
  write("pushState", { id: Math.random(), shows, below: { id: here.id, shows: here.shows }, isDialog });
}

function leaveEntry(shows: string): void {
  isLeaving = true;
  write("replaceState", { ...here, shows });
  // Going back is slow, so it waits until the tap has been answered.
  const leaving = here;
  clock.idle().then(() => here === leaving && history.back());
  patience.set(PATIENCE_MS, () => {
    isLeaving = false;
    here = { id: here.id, shows };
    follow();
  });
}

/** Brings the history to where the page is. */
function follow(): void {
  if (isLeaving || isAtTv()) return;
  const [shows, isAsking] = [showing(), Boolean(question.value)];
  const isStep = stepsTaken !== steps.value;
  stepsTaken = steps.value;
  const isAsBelow = shows === here.below?.shows;

  if (!here.isDialog) {
    if (isStep && shows !== here.shows) push(shows);
    else if (isAsBelow) return void leaveEntry(shows);
    else write("replaceState", { ...here, shows });
  } else if (isStep && !isAsBelow) write("replaceState", { ...here, shows, isDialog: false });
  else if (isAsking) write("replaceState", { ...here, shows });
  else return void leaveEntry(shows);

  if (isAsking && !here.isDialog) push(shows, true);
}

/** Brings the page to where the history is: at the start, and after a link, Back or Forward. */
function arrive(isReload: boolean): void {
  const entry: Entry | null = history.state;
  const { key: named, game, place: linked } = readAddress();
  const { trail, leaving: _, ...kept } = entry ?? { ...linked, visit: Math.random() };
  // Back and Forward lead to a screen, not to what was given up there.
  const at: Place = isReload || kept.visit === place.value.visit ? kept : { ...kept, visit: Math.random() };
  // An address that was passed on from another phone names a table that is not here.
  const isHere = !ALONE || holdings.tables.some(({ key }) => key === named);
  const key = (isHere ? named : undefined) ?? holdings.tables[0]?.key ?? "";
  batch(() => {
    dismiss();
    if (key && key === open.key.value && !game) place.value = at;
    else openTable(holdings.keyNow(key), at);
    if (game || !entry) own.followLink(game);
  });
  here = trail ?? { id: Math.random(), shows: showing() };
}

function onPopState(): void {
  if (isAtTv()) return void location.reload();
  const { trail }: Partial<Entry> = history.state ?? {};
  const isOneBack = trail && trail.id === here.below?.id;
  if (isOneBack && (isLeaving || here.isDialog)) {
    if (!isLeaving) dismiss();
    here = trail;
  } else {
    scrolls.set(here.id, scrolled);
    arrive(false);
    const top = scrolls.get(here.id) ?? 0;
    // After the new screen has asked for its top.
    queueMicrotask(() => requestAnimationFrame(() => scrollTo(0, top)));
  }
  isLeaving = false;
  patience.clear();
  follow();
}

/** As the browser's Back, but it never leaves the page: a screen that was opened by its address leads to `home`. */
export function goBack(home: string): void {
  if (here.below && !isLeaving) history.back();
  else redirect(home);
}

export function followHistory(): void {
  // The browser would also scroll when the page goes back by itself, and so hide a result that has just come.
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    scrolled = scrollY;
  });
  arrive(true);
  addEventListener("popstate", onPopState);
  effect(() => {
    void [open.key.value, place.value, question.value];
    // Several moves in one go count as one.
    queueMicrotask(follow);
  });
}
