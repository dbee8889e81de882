// How this device likes to play.

import { listOf, oneOf, read, write } from "./storage.js";

const KEY = "1/settings";

export const PACES = ["slow", "normal", "fast", "tap"];

export function settings() {
  const stored = read(KEY) ?? {};
  return {
    /** @type {string | null} Null follows the browser. */
    language: typeof stored.language === "string" ? stored.language : null,
    sound: stored.sound !== false,
    voice: stored.voice !== false,
    // Whoever turned the sounds off before there was music wants none.
    music: (stored.music ?? stored.sound) !== false,
    /** A grown-up has chosen the device's voice, and lets it say nicknames. */
    deviceVoice: stored.deviceVoice === true,
    cheers: stored.cheers !== false,
    autoRoll: stored.autoRoll === true,
    pace: oneOf(stored.pace, PACES, "normal"),
    /** @type {string[]} The lessons that need no more showing. */
    learned: listOf(stored.learned),
  };
}

/** @param {Partial<ReturnType<typeof settings>>} changes */
export function changeSettings(changes) {
  write(KEY, { ...read(KEY), ...changes });
}
