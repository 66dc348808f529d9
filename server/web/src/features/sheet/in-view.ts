// Which rows of a long table are in view, so that only those are drawn.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { place } from "../../state/navigation.ts";

/** Rows are drawn so many at a time, so most scrolling draws nothing. The head and the foot hide a few more. */
const BATCH = 4;
/** What a phone shows, until it has been measured. */
const AT_FIRST = 2 * BATCH;

/** Where the table was scrolled to when one of its rows was opened. */
let left: { name: string; at: ScrollToOptions } | undefined;

/**
 * The rows of `body` are equally high. `scroller` is a reversed column, which a browser starts at its end and
 * scrolls from there. Nothing is measured but after a layout that the browser has made anyway.
 */
export function useRowsInView(name: string, rows: number) {
  const [scroller, body] = [useRef<HTMLElement>(null), useRef<HTMLTableSectionElement>(null)];
  const [below, setBelow] = useState(0);
  const [reach, setReach] = useState(AT_FIRST);
  const at = useRef<ScrollToOptions>(undefined);
  const measure = () => {
    if (!scroller.current || !body.current?.offsetHeight) return;
    const { scrollTop, scrollLeft, clientHeight } = scroller.current;
    at.current = { top: scrollTop, left: scrollLeft };
    const step = (BATCH * body.current.offsetHeight) / rows;
    setBelow(Math.max(0, Math.floor(-scrollTop / step) - 1) * BATCH);
    setReach(Math.max(AT_FIRST, Math.ceil((clientHeight - scrollTop) / step) * BATCH));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [rows]);
  useLayoutEffect(() => {
    if (left?.name === name) scroller.current?.scrollTo(left.at);
    left = undefined;
    return () => {
      const isInRow = place.peek().stamp !== undefined;
      left = isInRow && at.current ? { name, at: at.current } : undefined;
    };
  }, [name]);
  return { scroller, body, onScroll: measure, from: Math.max(0, rows - reach), to: Math.max(0, rows - below) };
}
