// The narrator. Nothing ever waits for it.

import { settings } from "./saved.js";
import { language } from "./words.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
let isAwake = false;

// Some browsers start to load their voices only when first asked.
speech?.getVoices();

/** A voice for the page's language. Only local ones: a remote voice would send nicknames to its maker. */
export function findVoice() {
  const spoken = language().split("-")[0];
  const voices = speech?.getVoices().filter((v) => v.localService && v.lang.split(/[-_]/)[0] === spoken) ?? [];
  // Apple lists its joke voices first.
  const plain = voices.filter((voice) => !/eloquence|speech\.synthesis/.test(voice.voiceURI));
  return voices.find((voice) => voice.default) ?? plain[0] ?? voices[0];
}

/** Call from every tap: iOS lets a page speak only once it has spoken inside one. */
export function wakeVoice() {
  if (isAwake || !settings.voice || !findVoice()) return;
  isAwake = true;
  speak(" ");
}

/**
 * Say this in place of whatever is being said, so that the voice never lags behind the table.
 * @param {string} text
 */
export function speak(text) {
  const voice = findVoice();
  if (!settings.voice || !voice) return;
  hush();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, pitch: 1.1 }));
}

export function hush() {
  speech?.cancel();
}
