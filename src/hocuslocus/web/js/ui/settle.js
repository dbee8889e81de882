// What comes up under a finger must be seen before it can be tapped.

const DOUBLE_TAP_MS = 350;
/** Presses this close in time and place are one finger, drumming. */
const DRUM_MS = 750;
const DRUM_PX = 44;

/** @type {{x: number, y: number} | undefined} Where the last press was, for as long as another may follow. */
let finger;
/** @type {Element[]} The controls that came up under it. */
let held = [];
let resting = 0;
let settling = 0;

/** Whether a tap now could be one that was meant for what was there before. */
export function isUnsettled() {
  return settling !== 0 || held.length > 0;
}

/** Take no taps for a moment, nor afterwards from a finger that is still drumming. */
export function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    const top = [...document.querySelectorAll("main, dialog[open]")].at(-1);
    hold(underFinger([...(top?.querySelectorAll("button:not(.dice), a") ?? [])]));
  }, DOUBLE_TAP_MS);
  hold([]);
}

/**
 * These controls have just come to life. If a finger is drumming on one, nothing is taken until it rests or moves.
 * @param {Element[]} controls
 */
export function spareFromDrumming(controls) {
  const under = underFinger(controls);
  if (under.length) hold(under);
}

/** @param {{x: number, y: number}} point */
export function notePress(point) {
  const hasMoved = !finger || Math.hypot(point.x - finger.x, point.y - finger.y) > DRUM_PX;
  if (hasMoved) forgetFinger();
  finger = point;
  clearTimeout(resting);
  resting = setTimeout(forgetFinger, DRUM_MS);
}

export function forgetFinger() {
  finger = undefined;
  if (held.length) hold([]);
}

/** @param {Element[]} controls */
function underFinger(controls) {
  return controls.filter((control) => {
    if (!finger) return false;
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const outside = Math.max(left - finger.x, finger.x - right, top - finger.y, finger.y - bottom);
    return width > 0 && outside < DRUM_PX / 2;
  });
}

/** @param {Element[]} controls The window hears `settlechange`. */
function hold(controls) {
  for (const control of held) control.classList.remove("held");
  for (const control of controls) control.classList.add("held");
  held = controls;
  document.body.classList.toggle("settling", settling !== 0);
  dispatchEvent(new Event("settlechange"));
}
