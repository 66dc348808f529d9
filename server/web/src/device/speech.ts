// The phone's own voice.

import { language } from "../words/words.ts";

let hasSpoken = false;

export const canSpeak = (): boolean => Boolean(window.speechSynthesis);

function speak(text: string, volume: number): void {
  const onstart = () => {
    hasSpoken = true;
  };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language.peek(), volume, onstart }));
}

export function readAloud(text: string): void {
  if (!canSpeak()) return;
  speechSynthesis.cancel();
  speak(text, 1);
}

/** Called within a tap. iOS drops all speech until a tap has asked for some, and calls mostly come from other phones. */
export function primeSpeech(): void {
  if (canSpeak() && !hasSpoken && !speechSynthesis.speaking) speak(" ", 0);
}
