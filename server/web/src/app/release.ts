// The page opens from a cache, so it must notice a new release by itself. It fetches all of it, and then reloads at a
// quiet moment.

import { ALONE, clock, FOLDER, fetchFile } from "../device/host.ts";
import { question } from "../state/dialog.ts";
import { holdings, open, records, referee } from "../state/engine.ts";
import { language } from "../words/words.ts";

const RELEASE = FOLDER.pathname.split("/").reverse()[1];
const QUIET_MS = 3000;
const RETRY_MS = 5000;

let isDue = false;
let isChecking = false;

const hasWorker = () => Boolean(navigator.serviceWorker?.controller);

/** Brings a whole release into the browser's cache, and gives its module. */
export async function fetchRelease(folder: URL): Promise<ArrayBuffer> {
  const fetchWhole = async (file: string) => (await fetchFile(file, folder)).arrayBuffer();
  const fetchRest = async () => {
    const files: string[] = await (await fetchFile("files.json", folder)).json();
    const fetchOne = (file: string) =>
      fetchWhole(file).catch((error) => {
        // The page can do without another language.
        if (!/words\/|kinds\/|lessons\//.test(file) || file.includes(`/${language.value}.`)) throw error;
      });
    await Promise.all(files.filter((file) => file !== "referee.wasm").map(fetchOne));
  };
  return (await Promise.all([fetchWhole("referee.wasm"), fetchRest()]))[0];
}

export async function checkRelease(): Promise<void> {
  if (isChecking || isDue) return;
  isChecking = true;
  let isOld = false;
  try {
    const { release } = await (await fetch("release.json", { cache: "no-store" })).json();
    isOld = release !== RELEASE;
    if (!isOld) return;
    if (hasWorker()) await (await navigator.serviceWorker.ready).update();
    else await fetchRelease(new URL(`../${release}/`, FOLDER));
    // This is what a reload would open. With no worker, it also replaces the page in the cache.
    const page = await fetch(location.pathname + location.search, { cache: "reload" });
    isDue = (await page.text()).includes(release);
  } catch {
    // With no network, the page stays as it is.
  } finally {
    isChecking = false;
    if (isOld && !isDue) clock.after(RETRY_MS, checkRelease);
  }
}

function canReload(): boolean {
  const wouldOpen = hasWorker() || (navigator.onLine && open.link.value !== "lost");
  const losesNothing = records.isFailing.value ? !holdings.isAtRisk : records.isSaved;
  // Without the referee, a question only waits for it.
  return wouldOpen && losesNothing && !(referee.isReady && question.value);
}

export function watchForReleases(): void {
  let touched = clock.now();
  const touch = () => {
    touched = clock.now();
  };
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch, true);
  if (ALONE) {
    addEventListener("online", checkRelease);
    document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
    if (navigator.onLine) checkRelease();
  }
  /** The connection that was last asked. A server that restarts makes a new one. */
  let asked = -1;
  setInterval(() => {
    if (!ALONE && open.link.value !== "lost" && asked !== open.epoch.value) {
      asked = open.epoch.value;
      checkRelease();
    }
    if (isDue && canReload() && clock.now() - touched > QUIET_MS) location.reload();
  }, 1000);
}
