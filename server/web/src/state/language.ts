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

export async function loadLanguage(code = preferred()): Promise<void> {
  const [messages, list] = await Promise.all([
    fetchFile(`words/${code}.ftl`).then((file) => file.text()),
    fetchFile(`kinds/${code}.json`).then((file): Promise<KindList> => file.json()),
  ]);
  document.documentElement.lang = code;
  batch(() => {
    descriptions.value = list.kinds;
    speak(code, messages);
  });
}
