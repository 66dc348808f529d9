// Motion that says where something went. The page is right at once, and nothing waits for this.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { figure } from "../words/formats.ts";

const FLIGHT_MS = 420;
const BETWEEN_CHIPS_MS = 55;
/** Each step lays the page out, so a step for every frame would hold up the next tap on a slow phone. */
const COUNT_STEPS = 6;
const COUNT_STEP_MS = 65;
/** More would be a swarm. */
const MOST_CHIPS = 4;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = (): boolean => stillness.matches;

function middleOf(spot: string): string | undefined {
  const box = document.querySelector(`[data-spot="${CSS.escape(spot)}"]`)?.getBoundingClientRect();
  return box && `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px)`;
}

/** Between two elements, which are named by their `data-spot`. */
export interface Flight {
  from: string;
  to: string;
  chips: number;
}

export function sendChips(flights: Flight[]): void {
  if (isStill()) return;
  const paths = flights.map(({ from, to, chips }) => ({ start: middleOf(from), end: middleOf(to), chips }));
  for (const { start, end, chips } of paths) {
    for (let sent = 0; start && end && sent < Math.min(chips, MOST_CHIPS); sent++) {
      const chip = Object.assign(document.createElement("i"), { className: "chip flying" });
      const frames = { transform: [start, end], opacity: [0, 1, 1, 1, 1, 0] };
      const timing = { duration: FLIGHT_MS, delay: sent * BETWEEN_CHIPS_MS, easing: "ease-in-out" };
      document.body.appendChild(chip).animate(frames, timing).onfinish = () => chip.remove();
    }
  }
}

/** What each name last stood for on the screen. It outlasts the screen, since a form may come between. */
const lastSeen = new Map<string, unknown>();

/** Calls `show` with the value that `name` had when it was last on the screen, if that was another. */
function useChange<T>(name: string, value: T, show: (before: T) => unknown, useSomeEffect: typeof useEffect): void {
  useSomeEffect(() => {
    const before = lastSeen.get(name) as T | undefined;
    lastSeen.set(name, value);
    if (before !== undefined && before !== value) return show(before) as undefined;
  }, [name, value]);
}

/** The same, after the new value has been painted. */
export const useAfterChange = <T,>(name: string, value: T, show: (before: T) => void): void =>
  useChange(name, value, show, useEffect);

/** A number that counts its way from the last one of that name. */
export function Count({ name, value }: { name: string; value: number }) {
  const element = useRef<HTMLElement>(null);
  const countFrom = (before: number) => {
    const text = element.current?.firstChild;
    if (!text || isStill()) return;
    let left = COUNT_STEPS;
    const step = () => {
      text.nodeValue = figure(Math.round(value + (before - value) * (left / COUNT_STEPS) ** 2));
      if (!left--) clearInterval(timer);
    };
    const timer = setInterval(step, COUNT_STEP_MS);
    step();
    return () => clearInterval(timer);
  };
  useChange(name, value, countFrom, useLayoutEffect);
  return (
    <b class="figure" key={name} ref={element}>
      {figure(value)}
    </b>
  );
}
