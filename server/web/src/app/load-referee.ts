// The first screen waits for nothing that it does not show. The referee and the other screens come after it.

import { pause } from "../base/clock.ts";
import { clock, FOLDER } from "../device/host.ts";
import { attach, referee } from "../state/engine.ts";
import { warmUp } from "../words/formats.ts";
import { t } from "../words/words.ts";
import { loadRest, rest } from "./load-rest.ts";
import { checkRelease, fetchRelease } from "./release.ts";

const RETRY_MS = 2000;

/** Chromium before 97 and Safari 15 refuse to compile, as they do not know the policy's `wasm-unsafe-eval`. */
const isTooNew = (error: unknown) =>
  !window.WebAssembly || error instanceof EvalError || error instanceof WebAssembly.CompileError;

async function fetchModule(): Promise<ArrayBuffer> {
  for (;;) {
    try {
      const module = await fetchRelease(FOLDER);
      await loadRest();
      return module;
    } catch {
      // The host may have another release by now, and never give the rest of this one.
      await checkRelease();
      await pause(clock, RETRY_MS);
    }
  }
}

export async function loadReferee(): Promise<void> {
  const bytes = await fetchModule();
  navigator.serviceWorker?.register("sw.js").catch(() => {});
  try {
    await rest.glue.default({ module_or_path: await WebAssembly.compile(bytes) });
    warmUp();
    attach(rest.glue);
  } catch (error) {
    const tooOld = document.getElementById("too-old")?.textContent ?? "";
    referee.unfit.value = { status: 0, code: "too_old", detail: isTooNew(error) ? tooOld : t("not-loaded") };
  }
}
