// The first screen waits for nothing that it does not show. The referee and the other screens come after it.

import { checkRelease, FOLDER, fetchRelease, installWorker } from "./release.js";
import { update } from "./state.js";
import { t } from "./words.js";

const RETRY_MS = 2000;

/** @type {typeof import("../later.js") | undefined} */
export let later;

/** Set if the rest cannot be run. @type {import("./refusal.js").Trouble | undefined} */
export let unfit;

/** What of the rest such a browser may still use. @type {Pick<typeof import("../later.js"), "otherTable" | "board"> | undefined} */
export let withoutReferee;

/** Chromium before 97 and Safari 15 refuse to compile, as they do not know the policy's `wasm-unsafe-eval`. @param {unknown} error */
const isTooNew = (error) =>
  !window.WebAssembly || [SyntaxError, EvalError, WebAssembly.CompileError].some((kind) => error instanceof kind);

let started = false;

export async function loadTheRest() {
  if (started) return;
  started = true;
  // A failed import is never tried again, so the files are fetched first.
  let bytes;
  while (!bytes) {
    bytes = await fetchRelease(FOLDER).catch(async () => {
      // The host may have another release by now, and never give the rest of this one.
      await checkRelease();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    });
  }
  installWorker();
  try {
    const rest = await import("../later.js");
    await Promise.all([rest.prepareSharing(), rest.prepareSay()]);
    withoutReferee = rest;
    await rest.load(bytes);
    rest.recover();
    later = rest;
  } catch (error) {
    const tooOld = document.getElementById("too-old")?.textContent ?? "";
    unfit = { status: 0, code: "too_old", detail: isTooNew(error) ? tooOld : t("notLoaded") };
  }
  update();
}
