// The browser's speech recognition.

import { signal } from "@preact/signals";
import { language, type Word } from "../words/words.ts";

interface Recognition {
  lang: string;
  interimResults: boolean;
  start(): void;
  abort(): void;
  onend: (() => void) | null;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
}

declare global {
  interface Window {
    SpeechRecognition?: new () => Recognition;
    webkitSpeechRecognition?: new () => Recognition;
  }
}

const REGIONS = { sv: "sv-SE", nb: "nb-NO", en: "en-GB" };

const recognizer = () => window.SpeechRecognition ?? window.webkitSpeechRecognition;

export const canListen = (): boolean => Boolean(recognizer());

export class Listener {
  #recognition = signal<Recognition | undefined>(undefined);

  /** Why nothing was heard. */
  readonly fault = signal<Word | undefined>(undefined);

  get isOn(): boolean {
    return Boolean(this.#recognition.value);
  }

  /** Listens for one sentence. */
  start(hear: (text: string) => void): void {
    const Recognizer = recognizer();
    if (!Recognizer) return;
    const recognition = new Recognizer();
    recognition.lang = REGIONS[language.value];
    // A sentence that is cut short can mean something else, so only a whole one is shown.
    recognition.interimResults = false;
    recognition.onresult = ({ results }) => hear(Array.from(results, (result) => result[0].transcript).join(" "));
    recognition.onerror = ({ error }) => {
      const otherwise = error === "no-speech" ? "say-nothing-heard" : "say-not-heard";
      this.fault.value = /not-allowed/.test(error) ? "say-not-allowed" : otherwise;
    };
    recognition.onend = () => {
      this.#recognition.value = undefined;
    };
    this.#recognition.value = recognition;
    this.fault.value = undefined;
    recognition.start();
  }

  stop(): void {
    const recognition = this.#recognition.peek();
    if (recognition) Object.assign(recognition, { onresult: null, onerror: null, onend: null }).abort();
    this.#recognition.value = this.fault.value = undefined;
  }
}
