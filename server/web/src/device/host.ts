// Where the page came from, and the browser's storage and clock.

import { signal } from "@preact/signals";
import type { Clock } from "../base/clock.ts";
import { Items } from "../storage/items.ts";

/** The page is static files, and its tables live on the phone. */
export const ALONE = Boolean(document.querySelector("meta[name=kortbord-tables]"));

/** The release's folder. */
export const FOLDER = new URL(".", import.meta.url);

export async function fetchFile(file: string, folder = FOLDER): Promise<Response> {
  const response = await fetch(new URL(file, folder));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

export const local = new Items(() => localStorage);
export const session = new Items(() => sessionStorage);

/** The tab is out of sight. */
export const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});

export const clock: Clock = {
  now: () => Date.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
  idle: () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      // A tab that is out of sight has no frames.
      setTimeout(resolve, document.hidden ? 0 : 100);
    }),
};
