// The page opens from a cache, so it must notice a new release by itself. It fetches all of it, and then reloads at a
// quiet moment.

import { ALONE, state } from "./state.js";
import { language } from "./words.js";

/** The release's folder. */
export const FOLDER = new URL("..", import.meta.url);
const RELEASE = FOLDER.pathname.split("/").reverse()[1];
const QUIET_MS = 3000;
const RETRY_MS = 5000;

let due = false;
let checking = false;
/** The connection that was last asked. A server that restarts makes a new one. */
let asked = -1;
let touched = Date.now();

const hasWorker = () => Boolean(navigator.serviceWorker?.controller);

/** @param {string} file @param {URL} folder */
async function fetchFile(file, folder) {
  const response = await fetch(new URL(file, folder));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

/** Brings a whole release into the browser's cache, and gives its module. @param {URL} folder */
export async function fetchRelease(folder) {
  const module = fetchFile("referee.wasm", folder);
  const rest = fetchFile("files.json", folder).then((list) => {
    /** @type {string[]} */
    const files = JSON.parse(new TextDecoder().decode(list));
    const fetchOne = (/** @type {string} */ file) =>
      fetchFile(file, folder).catch((error) => {
        // The page can do without another language.
        if (!/words\/|kinds\/|lessons\//.test(file) || file.includes(`/${language}.`)) throw error;
      });
    return Promise.all(files.filter((file) => file !== "referee.wasm").map(fetchOne));
  });
  return (await Promise.all([module, rest]))[0];
}

export async function checkRelease() {
  if (checking || due) return;
  checking = true;
  let isOld = false;
  try {
    const { release } = await (await fetch("release.json", { cache: "no-store" })).json();
    isOld = release !== RELEASE;
    if (!isOld) return;
    if (hasWorker()) await (await navigator.serviceWorker.ready).update();
    else await fetchRelease(new URL(`../${release}/`, FOLDER));
    // This is what a reload would open. With no worker, it also replaces the page in the cache.
    const page = await fetch(location.pathname + location.search, { cache: "reload" });
    due = (await page.text()).includes(release);
  } catch {
    // With no network, the page stays as it is.
  } finally {
    checking = false;
    if (isOld && !due) setTimeout(checkRelease, RETRY_MS);
  }
}

export const installWorker = () => navigator.serviceWorker?.register("sw.js").catch(() => {});

/** @param {() => boolean} losesNothing Whether a reload would. */
export function watchForReleases(losesNothing) {
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => (touched = Date.now()), true);
  if (ALONE) {
    addEventListener("online", checkRelease);
    document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
    if (navigator.onLine) checkRelease();
  }
  setInterval(() => {
    if (!ALONE && state.link !== "lost" && asked !== state.epoch) {
      asked = state.epoch;
      checkRelease();
    }
    const canReload = hasWorker() || (navigator.onLine && state.link !== "lost");
    if (due && canReload && losesNothing() && Date.now() - touched > QUIET_MS) location.reload();
  }, 1000);
}
