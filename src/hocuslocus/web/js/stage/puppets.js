// What a portrait can do: blink, look, show a mood, and answer a tap.

import { playEffect } from "../audio/effects.js";
import { art, set } from "../ui/dom.js";
import { after, animate, centre, isStill } from "../ui/motion.js";

/** @import { Effect } from "../audio/effects.js" */
/**
 * @typedef {object} Gesture
 * @property {string} face The value of `data-gesture` while it lasts.
 * @property {string[]} body Transforms, about the middle of its base.
 * @property {[picture: string, ...transforms: string[]][]} [props] What it holds up. Kept still, each has its third.
 * @property {Effect} [sound]
 */

const GESTURE_MS = 1200;
const BLINK_MS = 130;
/** How far the pupils go, in the picture's units. */
const GLANCE = 2.5;
/** Each person giggles at a pitch of her own: the children high, and the grown-ups low. */
const PITCHES = [2, 0, 5, -1, 4, 7, -5, -8, -3, -10];

const CROUCH = "scale(1.08, 0.9)";
const hop = (height = 16, lean = 0) => `translateY(${-height}%) rotate(${lean}deg) scale(0.96, 1.05)`;
const lean = (turn = 0) => `rotate(${turn}deg)`;
/** A prop's pose, by hundredths of the portrait from its middle. */
const at = (x = 0, y = 0, turn = 0, size = 1) => `translate(${2 * x}%, ${2 * y}%) rotate(${turn}deg) scale(${size})`;
const clapping = [26, 9, 26, 9, 26, 9, 22];
const SLUMP = "rotate(-5deg) scale(1.04, 0.92)";
const BOW = "translateY(3%) rotate(7deg) scale(1.04, 0.78)";

/** @satisfies {Record<string, Gesture>} */
const MOODS = {
  cheer: {
    face: "cheer",
    body: [CROUCH, hop(20, -7), CROUCH, hop(13, 6), CROUCH],
    props: [-1, 1].map((side) => ["palm", ...[10, -30, -6, -24, 0].map((y) => raised(side, y))]),
    sound: "found",
  },
  sigh: { face: "sigh", body: ["scale(0.98, 1.06)", SLUMP, SLUMP, SLUMP], sound: "missed" },
  no: {
    face: "no",
    body: [-10, 10, -10, 10, -4].map(lean),
    props: [-1, 1].map((side) => ["palm", ...[34, 20, 26, 20, 26].map((y) => raised(side, y, 60))]),
  },
  think: {
    face: "think",
    body: [7, 8, 8, -5].map(lean),
    props: [["thought", at(42, -36), at(46, -40, 5, 1.2), at(46, -43, -4, 1.2), at(46, -40, 3, 1.2)]],
  },
  ask: {
    face: "ask",
    body: [lean(8), lean(10), lean(6)],
    props: [["palm", ...[34, 26, 28, 26].map((y) => raised(1, y, 70))]],
  },
  give: { face: "cheer", body: [lean(-6), "rotate(10deg) scale(1.04, 0.92)", lean(8), lean(2)] },
  bow: { face: "bow", body: ["scale(0.98, 1.05)", BOW, BOW, BOW, "scale(0.98, 1.03)"], sound: "bow" },
  wave: {
    face: "cheer",
    body: [-6, -3, -6, -3].map(lean),
    props: [["palm", at(36, 24), ...[30, -10, 30, -10, 30, 0].map((turn) => at(42 + turn / 4, 0, turn, 1.1))]],
    sound: "wave",
  },
  clap: {
    face: "cheer",
    body: [0, 5, 0, 5, 0, 5, 0].map((height) => hop(height)),
    props: [-1, 1].map((side) => [
      "palm",
      ...clapping.map((x) => `${at(side * x, 44, side * (2 * x - 30), 0.8)} scaleX(${side})`),
    ]),
    sound: "clap",
  },
  laugh: {
    face: "cheer",
    body: [-9, -4, -10, -4, 6, 2, 7, 2].map((turn, beat) => hop(beat % 2 ? 0 : 7, turn)),
    sound: "laugh",
  },
  heart: {
    face: "cheer",
    body: [-6, 6, -6, 6].map(lean),
    props: [["heart", at(0, 34), at(0, 32, 0, 1.2), at(0, 32), at(8, 26, 6, 1.3), at(38, -14, 14, 1.3), at(44, -38)]],
    sound: "heart",
  },
};

/** @type {Record<string, Gesture>} How each bot answers a tap. */
const ANSWERS = {
  toad: { face: "cheer", body: ["scale(1.2, 0.85)", "none", "scale(1.25, 0.75)", hop(38), CROUCH], sound: "toad" },
  cat: { face: "cheer", body: ["scale(0.92, 1.14)", ...[-13, -9, 12, 8].map(lean)], sound: "cat" },
  raven: { face: "cheer", body: [hop(14, -8), hop(8), hop(24, 8), hop(16), hop(24, -6), CROUCH], sound: "raven" },
  dragon: {
    face: "cheer",
    body: ["rotate(-10deg) scale(1.1)", "rotate(-12deg) scale(1.14)", "rotate(8deg) scale(1.05, 0.92)", lean(5)],
    props: [["flame", at(0, 22, 90, 0), at(6, 22, 90, 0.2), at(38, 18, 80, 1.2), at(54, 8, 60, 1.4), at(60, -8, 30)]],
    sound: "dragon",
  },
  mirror: {
    face: "cheer",
    body: [-1, 1, -1, 1, 1].map((side) => `scaleX(${side})`),
    props: [["sparkle", at(-24, 14), at(-10, -10, 45), at(20, -26, 90, 1.2), at(32, -34, 180)]],
    sound: "mirror",
  },
  witch: {
    face: "cheer",
    body: [hop(8, -8), hop(16, 5), hop(12, -5), hop(6, 4)],
    props: [["star", at(40, 26), at(48, -10, 70), at(22, -50, 140), at(-26, -48, 210), at(-48, -8, 280)]],
    sound: "witch",
  },
};

/** @typedef {keyof typeof MOODS} Mood */

/** @type {WeakMap<Element, () => void>} How to end the gesture that a portrait is in. */
const endings = new WeakMap();

/**
 * A hand held up beside the face.
 * @param {number} side
 * @param {number} y
 */
function raised(side, y, turn = 22) {
  return `${at(side * 44, y, side * turn, 0.8)} scaleX(${side})`;
}

/**
 * Act a mood, and then go back to the face that it had.
 * @param {Element | null | undefined} portrait
 * @param {Mood} mood
 */
export function emote(portrait, mood, { aloud = false } = {}) {
  /** @type {Gesture} */
  const gesture = MOODS[mood];
  if (aloud && gesture.sound) playEffect(gesture.sound);
  if (portrait) perform(portrait, gesture);
}

/**
 * It has been tapped.
 * @param {Element} portrait
 */
export function answer(portrait) {
  const [, kind = "", avatar] = /\bis-([a-z]+)-?(\d*)/.exec(portrait.className) ?? [];
  const ticklish = [MOODS.laugh, MOODS.wave, MOODS.cheer, MOODS.heart];
  const gesture = ANSWERS[kind] ?? ticklish[Math.floor(Math.random() * ticklish.length)] ?? MOODS.laugh;
  playEffect(ANSWERS[kind]?.sound ?? "giggle", avatar ? PITCHES[Number(avatar)] : 0);
  perform(portrait, gesture);
}

/** @param {Element} portrait */
export function rest(portrait) {
  endings.get(portrait)?.();
}

/** @param {Element} portrait */
export function blink(portrait) {
  portrait.classList.add("blinking");
  after(portrait, BLINK_MS, () => portrait.classList.remove("blinking"));
}

/**
 * @param {HTMLElement | null | undefined} portrait
 * @param {Element} [target] Without one, it looks at the player again.
 */
export function lookAt(portrait, target) {
  if (!portrait || isStill()) return;
  if (!target) return void portrait.style.removeProperty("--glance");
  const [from, to] = [centre(portrait), centre(target)];
  const far = Math.hypot(to.x - from.x, to.y - from.y) / GLANCE || 1;
  portrait.style.setProperty("--glance", `${(to.x - from.x) / far}px, ${(to.y - from.y) / far}px`);
}

/**
 * @param {Element} portrait
 * @param {Gesture} gesture
 */
function perform(portrait, { face, body, props = [] }) {
  rest(portrait);
  const held = props.map(([picture, ...poses]) => {
    const prop = portrait.appendChild(art(picture, "prop"));
    prop.style.transform = poses[2] ?? "none";
    const transform = [`${poses[0]} scale(0)`, ...poses, `${poses.at(-1)} scale(0)`];
    // It is there at once, and goes as quickly.
    const offset = [0, ...poses.map((_, index) => 0.08 + (0.82 * index) / (poses.length - 1)), 1];
    animate(prop, { transform, offset }, GESTURE_MS, { fill: "forwards" });
    return prop;
  });
  set(portrait, { "data-gesture": face });
  const moving = animate(portrait.querySelector(".face"), { transform: ["none", ...body, "none"] }, GESTURE_MS);
  const end = () => {
    for (const animation of [moving, timer]) animation?.cancel();
    for (const prop of held) prop.remove();
    set(portrait, { "data-gesture": null });
  };
  const timer = after(portrait, GESTURE_MS, end);
  endings.set(portrait, end);
}
