// Reads the referee's calls aloud, on a phone that has chosen so.

import { state } from "./state.js";
import { language } from "./words.js";

let hasSpoken = false;

const isOn = () => state.choices.aloud && window.speechSynthesis;

/** @param {string} text @param {number} volume */
function speak(text, volume) {
  const onstart = () => {
    hasSpoken = true;
  };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language, volume, onstart }));
}

/** @param {Call[]} calls */
export function readAloud(calls) {
  if (!isOn() || !calls.length) return;
  speechSynthesis.cancel();
  speak(calls.map((call) => call.text).join(" "), 1);
}

/** Called within a tap. iOS drops all speech until a tap has asked for some, and calls mostly come from other phones. */
export function primeSpeech() {
  if (isOn() && !hasSpoken && !speechSynthesis.speaking) speak(" ", 0);
}
