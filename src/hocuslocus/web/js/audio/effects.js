// Gentle effects, made on the spot: a music box, and a few wooden knocks.

import { settings } from "../store/settings.js";

/** Each effect: its wave, the seconds between notes and that each rings, and semitones above middle C. */
const EFFECTS = /** @type {const} */ ({
  tap: ["sine", 0, 0.07, [12]],
  roll: ["triangle", 0.085, 0.05, [-5, 2, -3, 0, -7, -5]],
  flip: ["sine", 0.04, 0.08, [7, 14]],
  joker: ["sine", 0.06, 0.4, [19, 24, 28, 31]],
  found: ["triangle", 0.09, 0.45, [12, 16, 19, 24]],
  missed: ["sine", 0.18, 0.4, [7, 4]],
  ask: ["sine", 0.13, 0.25, [7, 12]],
  hint: ["sine", 0.08, 0.3, [28, 31]],
  turn: ["sine", 0.14, 0.5, [9, 16]],
  count: ["triangle", 0, 0.25, [0]],
  win: ["triangle", 0.14, 0.8, [12, 16, 19, 24, 19, 24, 28, 31, 36]],
});

/** @type {AudioContext | undefined} */
let audio;

/** Call from every tap: a browser allows sound only after one, and may suspend it again at any time. */
export function wakeSound() {
  if (!settings().sound || !window.AudioContext) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * @param {keyof typeof EFFECTS} effect
 * @param {number} raised Semitones to add.
 */
export function playEffect(effect, raised = 0) {
  if (!settings().sound || audio?.state !== "running") return;
  const [type, gap, ring, notes] = EFFECTS[effect];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type, frequency: 261.63 * 2 ** ((note + raised) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.13, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
