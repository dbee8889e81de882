// The narrator, in the device's own voice.

import { settings } from "../store/settings.js";
import { sentence } from "../ui/sentences.js";
import { language } from "../ui/words.js";

/** @import { About } from "../ui/sentences.js" */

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
  if (isAwake || !settings().voice || !findVoice()) return;
  isAwake = true;
  utter(" ");
}

/**
 * Say a message in place of whatever is being said, so that the voice never lags behind the table.
 * @param {string} key
 * @param {About} [about]
 * @returns {Promise<unknown>} Settles when it has been said, or cannot be.
 */
export function narrate(key, about) {
  hush();
  return utter(sentence(key, about));
}

/**
 * Say a message after whatever is being said.
 * @param {string} key
 * @param {About} [about]
 */
export function narrateNext(key, about) {
  return utter(sentence(key, about));
}

export function hush() {
  speech?.cancel();
}

/** @param {string} text */
async function utter(text) {
  const voice = findVoice();
  if (!settings().voice || !voice) return;
  await new Promise((done) => {
    const manner = { voice, lang: voice.lang, pitch: 1.1, onend: done, onerror: done };
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
  });
}
