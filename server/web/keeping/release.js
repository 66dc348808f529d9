// The page opens from a cache, so it must notice a new release by itself. It fetches all of it, and then reloads at a
// quiet moment.

import { isAtRisk } from "../core/games.js";
import { FOLDER, fetchRelease } from "../core/later.js";
import { ALONE, state } from "../core/state.js";
import { isSaved } from "../core/storage.js";

const RELEASE = FOLDER.pathname.split("/").reverse()[1];
const QUIET_MS = 3000;

let due = false;
let checking = false;
/** The connection that was last asked. A server that restarts makes a new one. */
let asked = -1;
let touched = Date.now();

const hasWorker = () => Boolean(navigator.serviceWorker?.controller);

async function check() {
  if (checking || due) return;
  checking = true;
  try {
    const { release } = await (await fetch("release.json", { cache: "no-store" })).json();
    if (release === RELEASE) return;
    if (hasWorker()) await (await navigator.serviceWorker.ready).update();
    else await fetchRelease(new URL(`../${release}/`, FOLDER));
    // This is what a reload would open. With no worker, it also replaces the page in the cache.
    const page = await fetch(location.pathname + location.search, { cache: "reload" });
    due = (await page.text()).includes(release);
    if (!due) setTimeout(check, 5000);
  } catch {
    // With no network, the page stays as it is.
  } finally {
    checking = false;
  }
}

export function watchForReleases() {
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => (touched = Date.now()), true);
  if (ALONE) {
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
    if (navigator.onLine) check();
  }
  setInterval(() => {
    if (!ALONE && state.link !== "lost" && asked !== state.epoch) {
      asked = state.epoch;
      check();
    }
    const canReload = hasWorker() || (navigator.onLine && state.link !== "lost");
    if (
      due &&
      canReload &&
      (state.unsaved ? !isAtRisk() : isSaved()) &&
      !state.question &&
      Date.now() - touched > QUIET_MS
    )
      location.reload();
  }, 1000);
}
