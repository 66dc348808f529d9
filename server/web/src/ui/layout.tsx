// What screens are laid out with.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../words/words.ts";
import { classes } from "./classes.ts";

interface Parent {
  children?: ComponentChildren;
}

/** A screen's heading, with a line under it. */
export function Title({ children, sub }: Parent & { sub: ComponentChildren }) {
  return (
    <h1>
      {children} <small>{sub}</small>
    </h1>
  );
}

export function Panel({ title, children }: Parent & { title: string }) {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What is seldom needed, with a tag for what is set in it. */
export function Folded({ title, tag, children }: Parent & { title: string; tag?: string | false }) {
  return (
    <details class="panel">
      <summary>
        {title}
        {tag && <Tag>{tag}</Tag>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** It stays in sight at the foot of the screen. */
export function Dock({ look, children }: Parent & { look?: "tall" | "idle" }) {
  return (
    <div class={classes("dock", look)} data-testid="dock">
      {children}
    </div>
  );
}

export function Tag({ children }: Parent) {
  return <small class="tag">{children}</small>;
}

/** With a role, a screen reader says it when it comes. */
export function Note({ role, children }: Parent & { role?: "alert" | "status" }) {
  return (
    <p class="note" role={role}>
      {children}
    </p>
  );
}

/** Text that a user has typed, which may be long and have no spaces. */
export function Name({ children }: Parent) {
  return (
    <span class="name" data-testid="name">
      {children}
    </span>
  );
}

/** What stands in for an answer that has not come. */
export function Pending({ problem }: { problem?: { detail: string } }) {
  return <p class="hint">{problem?.detail ?? t("loading")}</p>;
}

export function ColumnHeads({ heads }: { heads: string[] }) {
  return (
    <thead>
      <tr>
        {heads.map((head) => (
          <th scope="col">{head}</th>
        ))}
      </tr>
    </thead>
  );
}

/** It waits for the frame, since scrolling lays the page out. */
export const scrollToTop = (): void => void requestAnimationFrame(() => scrollTo(0, 0));

/** Lets the page fill a television, for as long as the component is shown. */
export function useWholeScreen(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
}
