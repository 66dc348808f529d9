// Loads rest.ts with its style and its words, which tools/bundle.js makes files of their own.

import { FOLDER } from "../device/host.ts";
import { registerForms } from "../state/kinds.ts";
import { loadLanguage } from "../state/language.ts";
import { language } from "../words/words.ts";
import type * as Rest from "./rest.ts";

/** It has come by the time the referee is ready. */
export let rest: typeof Rest;

let tries = 0;

const loadStyle = (href: string) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror })),
  );

export async function loadRest(): Promise<void> {
  // A browser remembers that an import failed. The fragment makes it try again, and its caches take no notice.
  rest = await import(new URL(`rest.js#${tries++}`, FOLDER).href);
  await Promise.all([loadStyle(new URL("rest.css", FOLDER).href), loadLanguage(language.value)]);
  registerForms(rest.FORMS);
}
