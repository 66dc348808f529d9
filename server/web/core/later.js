// The first screen waits for nothing that it does not show. The referee and the other screens come after it.

import { update } from "./state.js";
import { language } from "./words.js";

const RETRY_MS = 2000;

/** The release's folder. */
export const FOLDER = new URL("..", import.meta.url);

/** @type {typeof import("../later.js") | undefined} */
export let later;

/** Set if the browser cannot run the rest. @type {import("./refusal.js").Trouble | undefined} */
export let unfit;

/** What of the rest such a browser may still use. @type {Pick<typeof import("../later.js"), "otherTable" | "board"> | undefined} */
export let withoutReferee;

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

/** Chromium before 97 refuses to compile, as it does not know the policy's `wasm-unsafe-eval`. @param {unknown} error */
const isTooNew = (error) =>
  error instanceof SyntaxError || !window.WebAssembly || error instanceof WebAssembly.CompileError;

let started = false;

export async function loadTheRest() {
  if (started) return;
  started = true;
  // A failed import is never tried again, so the files are fetched first.
  let bytes;
  while (!bytes) {
    bytes = await fetchRelease(FOLDER).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
  }
  try {
    const rest = await import("../later.js");
    await Promise.all([rest.prepareSharing(), rest.prepareSay()]);
    withoutReferee = rest;
    rest.watchForReleases();
    await rest.load(bytes);
    rest.recover();
    later = rest;
  } catch (error) {
    if (!isTooNew(error)) throw error;
    unfit = { status: 0, code: "too_old", detail: document.getElementById("too-old")?.textContent ?? "" };
  }
  update();
}
