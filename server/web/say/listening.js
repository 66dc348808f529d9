// The browser's speech recognition. It only fills in the field: nothing is saved without a tap.

import { state, update } from "../core/state.js";
import { language, t } from "../core/words.js";

/**
 * @typedef {{lang: string, interimResults: boolean, start(): void, abort(): void, onend: (() => void) | null,
 *   onresult: ((event: {results: SpeechRecognitionResultList}) => void) | null, onerror: ((event: {error: string}) => void) | null}} Recognition
 */

const REGIONS = { sv: "sv-SE", nb: "nb-NO", en: "en-GB" };
const browser = /** @type {Record<string, (new () => Recognition) | undefined>} */ (/** @type {unknown} */ (window));
const recognizer = () => browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

/** @type {Recognition | undefined} */
let listener;
/** @type {{visit?: number, word: "sayNotAllowed" | "sayNothingHeard" | "sayNotHeard"} | undefined} */
let fault;

export const canListen = () => Boolean(recognizer());
export const isListening = () => Boolean(listener);
export const whyNotHeard = () => fault && fault.visit === state.place.visit && t(fault.word);

export function stopListening() {
  if (listener) Object.assign(listener, { onresult: null, onerror: null, onend: null }).abort();
  [listener, fault] = [undefined, undefined];
  update();
}

/** For each drawing: the microphone must not stay on behind another screen. */
export const stopIfLeft = () => listener && (state.place.screen !== "say" || document.hidden) && stopListening();

/** Listens for one sentence. @param {(text: string) => void} hear */
export function listen(hear) {
  const Recognizer = recognizer();
  if (!Recognizer) return;
  [listener, fault] = [new Recognizer(), undefined];
  listener.lang = REGIONS[/** @type {keyof typeof REGIONS} */ (language)];
  // A sentence that is cut short can mean something else, so only a whole one is shown.
  listener.interimResults = false;
  listener.onresult = ({ results }) => hear(Array.from(results, (result) => result[0].transcript).join(" "));
  listener.onerror = ({ error }) => {
    const word = /not-allowed/.test(error)
      ? "sayNotAllowed"
      : error === "no-speech"
        ? "sayNothingHeard"
        : "sayNotHeard";
    fault = { visit: state.place.visit, word };
  };
  listener.onend = () => {
    listener = undefined;
    update();
  };
  listener.start();
  update();
}
