// Which rows of a long table are in view, so that only those are drawn.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Rows that are drawn beyond each edge. The edges move by as many at a time, so most scrolling draws nothing. */
const SPARE = 4;
/** What a phone shows, until it has been measured. */
const AT_FIRST = 3 * SPARE;

/**
 * The rows of `body` are equally high. `scroller` is a reversed column, which a browser starts at its end and
 * scrolls from there. Nothing is measured but after a layout that the browser has made anyway.
 */
export function useRowsInView(rows: number) {
  const [scroller, body] = [useRef<HTMLElement>(null), useRef<HTMLTableSectionElement>(null)];
  const [below, setBelow] = useState(0);
  const [reach, setReach] = useState(AT_FIRST);
  const measure = () => {
    if (!scroller.current || !body.current?.offsetHeight) return;
    const { scrollTop, clientHeight } = scroller.current;
    const step = (SPARE * body.current.offsetHeight) / rows;
    setBelow(Math.max(0, Math.floor(-scrollTop / step) - 1) * SPARE);
    setReach(Math.max(AT_FIRST, (Math.ceil((clientHeight - scrollTop) / step) + 1) * SPARE));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [rows]);
  return { scroller, body, onScroll: measure, from: Math.max(0, rows - reach), to: Math.max(0, rows - below) };
}
