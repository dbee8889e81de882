// All the waiting in a game. When its screen is left, every wait hangs for ever, so that nothing old can act.

import { settings } from "../store/settings.js";
import { untilWatched } from "../ui/pause.js";

/** Milliseconds at the normal pace. A game pays each of these 50 to 120 times. */
const BEATS = {
  tumble: 560,
  flip: 280,
  admire: 450,
  fly: 450,
  ask: 800,
  learn: 2000,
  refuse: 1300,
  pause: 400,
  ready: 550,
  think: 900,
  point: 450,
  cleared: 2600,
  count: 380,
  cheer: 900,
};

/** @type {Record<string, number>} */
const STRETCH = { slow: 1.6, fast: 0.6 };
const HURRY = 0.3;

/** @typedef {keyof typeof BEATS} Beat */

export class Pace {
  /** Set while catching up on many moves. Wrong cards still stay up. */
  isHurried = false;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** Whether a wrong card stays up until somebody taps. */
  get waitsForTap() {
    return settings().pace === "tap" && !this.isHurried;
  }

  /** @param {Beat} beat */
  ms(beat) {
    if (this.isHurried) return BEATS[beat] * (beat === "learn" ? 2 * HURRY : HURRY);
    return BEATS[beat] * (STRETCH[settings().pace] ?? 1);
  }

  /** @param {Beat} beat */
  async wait(beat) {
    await new Promise((resolve) => setTimeout(resolve, this.ms(beat)));
    await this.watched();
  }

  /** Wait until somebody can be looking. */
  async watched() {
    await untilWatched();
    if (this.#signal.aborted) await new Promise(() => {});
  }
}
