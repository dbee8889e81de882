// All the waiting in a game. When the room is left, every wait hangs for ever, so nothing old can act.

import { settings } from "../saved.js";

/** Milliseconds at the normal pace. A game pays each of these 50 to 120 times. */
const BEATS = {
  tumble: 560,
  flip: 280,
  admire: 450,
  fly: 450,
  ask: 600,
  learn: 2000,
  refuse: 1100,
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

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {Beat} beat */
  ms(beat) {
    if (this.isHurried) return BEATS[beat] * (beat === "learn" ? 2 * HURRY : HURRY);
    return BEATS[beat] * (STRETCH[settings.pace] ?? 1);
  }

  /** @param {Beat} beat */
  async wait(beat) {
    await this.#sleep(this.ms(beat));
    await this.watched();
  }

  /** Wait until somebody can be looking: play stops behind a dialog and in a hidden tab. */
  async watched() {
    while (document.hidden || document.querySelector("dialog[open]")) await this.#sleep(200);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #sleep(ms) {
    return new Promise((resolve) => setTimeout(() => this.signal.aborted || resolve(), ms));
  }
}
