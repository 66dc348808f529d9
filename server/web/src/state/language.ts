// Loads the language that the page speaks.

import { batch } from "@preact/signals";
import type { KindList } from "../api/types.ts";
import { fetchFile } from "../device/host.ts";
import { LANGUAGES, type Language, speak } from "../words/words.ts";
import { choices } from "./choices.ts";
import { descriptions } from "./kinds.ts";

/** The one that was chosen, or else the phone's. */
function preferred(): Language {
  const phones = navigator.languages.map((tag) =>
    tag
      .toLowerCase()
      .split("-")[0]
      .replace(/^n[no]$/, "nb"),
  );
  return [choices.value.language ?? "", ...phones].find((code): code is Language => code in LANGUAGES) ?? "en";
}

async function load(code: Language, files: string[]): Promise<void> {
  const [messages, list] = await Promise.all([
    Promise.all(files.map((name) => fetchFile(`words/${name}.ftl`).then((file) => file.text()))),
    fetchFile(`kinds/${code}.json`).then((file): Promise<KindList> => file.json()),
  ]);
  document.documentElement.lang = code;
  batch(() => {
    descriptions.value = list.kinds;
    speak(code, messages.join(""));
  });
}

/** Only the first screen's words. */
export const loadFirstWords = (code = preferred()): Promise<void> => load(code, [code]);

export const loadLanguage = (code: Language): Promise<void> => load(code, [code, `${code}.rest`]);
