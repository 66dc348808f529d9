// Loads rest.ts, which tools/bundle.js makes a file of its own.

import { FOLDER } from "../device/host.ts";
import type * as Rest from "./rest.ts";

/** It has come by the time the referee is ready. */
export let rest: typeof Rest;

let tries = 0;

export async function loadRest(): Promise<void> {
  // A browser remembers that an import failed. The fragment makes it try again, and its caches take no notice.
  rest = await import(new URL(`rest.js#${tries++}`, FOLDER).href);
}
