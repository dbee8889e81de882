// What comes up under a finger must be seen before it can be tapped.

const DOUBLE_TAP_MS = 350;
/** Presses this close in time and place are one finger, drumming. */
const DRUM_MS = 750;
const DRUM_PX = 44;

/**
 * @typedef {object} Finger Where a press was, for as long as another may follow.
 * @property {number} x
 * @property {number} y
 * @property {number} timer
 * @property {Element[]} unseen The controls that came up under it.
 */

/** @type {Finger[]} The latest last. A child may drum with several, or with a thumb coming and going. */
let fingers = [];
/** @type {Element[]} What is kept from the latest finger. */
let held = [];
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
    const controls = [...(top?.querySelectorAll("button:not(.dice), a, label") ?? [])];
    for (const finger of fingers) finger.unseen = under(finger, controls);
    hold();
  }, DOUBLE_TAP_MS);
  hold();
}

/**
 * These controls have just come to life. A finger that is drumming on one is not heard until it rests or moves.
 * @param {Element[]} controls
 */
export function spareFromDrumming(controls) {
  for (const finger of fingers) finger.unseen = [...finger.unseen, ...under(finger, controls)];
  holdIfChanged();
}

/** @param {{x: number, y: number}} point */
export function notePress({ x, y }) {
  const same = fingers.filter((finger) => Math.hypot(x - finger.x, y - finger.y) <= DRUM_PX);
  const rest = () => keepOnly((other) => other !== finger);
  const finger = { x, y, timer: setTimeout(rest, DRUM_MS), unseen: same.flatMap(({ unseen }) => unseen) };
  fingers.push(finger);
  keepOnly((other) => !same.includes(other));
}

export function forgetFingers() {
  keepOnly(() => false);
}

/** @param {(finger: Finger) => boolean} isKept */
function keepOnly(isKept) {
  for (const finger of fingers) if (!isKept(finger)) clearTimeout(finger.timer);
  fingers = fingers.filter(isKept);
  holdIfChanged();
}

/**
 * All that its next press could reach.
 * @param {Finger} finger
 * @param {Element[]} controls
 */
function under({ x, y }, controls) {
  return controls.filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return width > 0 && Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)) <= DRUM_PX;
  });
}

function holdIfChanged() {
  const unseen = fingers.at(-1)?.unseen ?? [];
  if (unseen.length !== held.length || unseen.some((control, index) => control !== held[index])) hold();
}

/** The window hears `settlechange`. */
function hold() {
  for (const control of held) control.classList.remove("held");
  held = fingers.at(-1)?.unseen ?? [];
  for (const control of held) control.classList.add("held");
  document.body.classList.toggle("settling", settling !== 0);
  dispatchEvent(new Event("settlechange"));
}
