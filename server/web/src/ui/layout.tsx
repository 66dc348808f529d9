// What screens are laid out with.

import { ArrowLeft, type LucideIcon } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { t } from "../words/words.ts";
import { IconButton } from "./buttons.tsx";
import { classes } from "./classes.ts";
import { Icon } from "./icon.tsx";

interface Parent {
  children?: ComponentChildren;
}

/** The way out of a screen that was gone into. A tab's own screen has none. */
export const WayBack = createContext<(() => void) | undefined>(undefined);

/** A screen's top bar: its heading with a line under it, and the buttons that concern all of it. */
export function Title({ children, sub, actions }: Parent & { sub?: ComponentChildren; actions?: ComponentChildren }) {
  const back = useContext(WayBack);
  return (
    <div class="top">
      {back && <IconButton class="plain square back" icon={ArrowLeft} label={t("back")} onTap={back} />}
      <h1>
        {children} {sub && <small>{sub}</small>}
      </h1>
      {actions}
    </div>
  );
}

/** A part of a screen, under a quiet heading. */
export function Section({ title, children }: Parent & { title: string }) {
  return (
    <section class="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A section on a card. A `list` has a line between its children. */
export function Panel({ title, look, children }: Parent & { title: string; look?: "list" }) {
  return (
    <Section title={title}>
      <div class={classes("panel", look)}>{children}</div>
    </Section>
  );
}

/** Says what will come on a screen that has nothing to show yet. */
export function Empty({ icon, title, children }: Parent & { icon: LucideIcon; title: string }) {
  return (
    <div class="empty">
      <Icon of={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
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

/** The colours of the browser's own bars, in light and dark, as they are for paper. */
const BARS = Array.from(
  document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]"),
  (bar) => [bar, bar.content] as const,
);

const LOOKS = ["felt", "wide", "tv"] as const;
type Look = (typeof LOOKS)[number];

/** What each component on the screen has asked for. */
const asked = new Set<Look[]>();

function dress(): void {
  const has = (look: Look) => [...asked].flat().includes(look);
  for (const look of LOOKS) document.documentElement.classList.toggle(look, has(look));
  for (const [bar, paper] of BARS) bar.content = (has("felt") && bar.dataset.felt) || paper;
}

/**
 * Dresses the whole page for as long as the component is shown.
 * `felt` is for playing, `wide` uses a tablet's width, and `tv` fills a television.
 */
export function useLook(...looks: Look[]): void {
  useLayoutEffect(() => {
    // A new look restyles every element, so it waits until the old screen's are gone.
    asked.add(looks);
    queueMicrotask(dress);
    return () => {
      asked.delete(looks);
      queueMicrotask(dress);
    };
  }, [`${looks}`]);
}
