// The cat, the cauldron and the broom. They stand behind the home screen, where it leaves the floor bare, and are no
// controls: a touch that reaches one only makes it play.

import { playEffect } from "../audio/effects.js";
import { el, set } from "../ui/dom.js";
import { after, isStill } from "../ui/motion.js";
import { Cutout, GONE, pose, sizes, turns } from "./cutout.js";

/** @import { Effect } from "../audio/effects.js" */
/** @import { Routine } from "./cutout.js" */

const PLAY_MS = 1500;
const IN_THE_WAY = "button, a, input, h1, h2, p, .panel, .portrait, .tile, .caption, .art:not(.prop, .spark)";
const STEP_PX = 8;
/** How far below the middle of scenes/home.svg its floor begins, as a share of its side. */
const FLOOR = 0.22;

const REST = pose();
const PERKED = [REST, pose(0, -14, -8), pose(0, -16, 8), pose(0, -16, -6), pose(0, -14, 6), pose(0, -12), REST];

/** @type {{picture: string, x: number, sounds: [Effect, number][], routine: Routine}[]} `x` is from 0 to 1. */
const PROPS = [
  {
    picture: "scenery-cat",
    x: 0.04,
    sounds: [["cat", 150]],
    routine: {
      head: ["31 80", ...PERKED],
      awake: ["31 80", ...PERKED.map((perked, beat) => (beat % 6 ? perked : `${perked} scaleY(0)`))],
      back: ["55 84", REST, pose(0, 0, 0, 0.95, 1.4), pose(0, 0, 0, 0.95, 1.45), pose(0, 0, 0, 1.04, 0.95), REST],
      tail: ["86 74", ...turns(0, 140, 105, 145, 105, 135, 0)],
      love: ["58 38", GONE, GONE, pose(4, -4, -8), pose(10, -16, 10, 1.15), pose(8, -28, -6), pose(10, -36, 0, 0)],
    },
  },
  {
    picture: "scenery-cauldron",
    x: 0.97,
    sounds: [
      ["tripod", 0],
      ["toad", 550],
    ],
    routine: {
      whole: ["50 100", REST, pose(0, 0, -5, 1.12, 0.86), pose(0, -8, 4, 0.94, 1.08), REST, REST, REST, REST],
      brew: ["50 38", REST, pose(0, 0, 0, 1.1, 1.5), pose(0, 0, 0, 1, 0.5), pose(0, 0, 0, 1, 0.5), REST],
      frog: [
        "50 40",
        pose(0, 20, 0, 0),
        pose(0, 10, 0, 0.6),
        pose(0, -8, -8, 1.2),
        pose(0, -2, 8, 1.2),
        pose(0, -8, -6, 1.2),
        pose(0, -2, 0, 1.2),
        pose(0, 20, 0, 0),
      ],
      bubbles: ["50 36", REST, pose(0, -14, 10, 1.4), pose(0, -34, -10, 1.5), pose(0, -50, 0, 0), GONE, REST],
    },
  },
  {
    picture: "scenery-broom",
    x: 0,
    sounds: [["broom", 0]],
    routine: {
      stick: [
        "50 50",
        ...turns(0, 16, -16),
        pose(30, -50, 80),
        pose(70, -110, 0),
        pose(30, -140, -100),
        pose(-4, -70, -260),
        pose(0, 0, -360),
      ],
      dust: ["50 95", ...sizes(0, 1, 1.2, 1.4, 0, 0, 0, 0)],
    },
  },
];

export class Scenery {
  element = set(el("div", "scenery"), { "aria-hidden": true, hidden: "" });
  #props = PROPS.map((prop) => {
    const cutout = new Cutout(prop.picture);
    this.element.append(cutout.element);
    return { ...prop, cutout };
  });

  /**
   * Stand each on the bare spot nearest its own, or leave it out.
   * @param {Element | null} screen Without one, there is no scenery.
   */
  arrange(screen) {
    this.element.hidden = !screen;
    if (!screen) return;
    const taken = [...screen.querySelectorAll(IN_THE_WAY)].map((thing) => thing.getBoundingClientRect());
    for (const { cutout, x } of this.#props) {
      const { style, offsetWidth: width, offsetHeight: height } = cutout.element;
      const spot = bareSpot(x, { width, height }, taken);
      style.visibility = spot ? "" : "hidden";
      if (!spot) continue;
      Object.assign(style, { left: `${spot.x}px`, top: `${spot.y}px` });
      taken.push(spot);
    }
  }

  /** @param {{x: number, y: number}} point */
  touch(point) {
    const prop = this.#props.find(({ cutout: { element } }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return !element.style.visibility && point.x > left && point.x < right && point.y > top && point.y < bottom;
    });
    if (!prop) return;
    for (const [sound, delay] of prop.sounds) playEffect(sound, 0, delay);
    prop.cutout.perform(prop.routine, PLAY_MS);
    if (!isStill()) return;
    // With reduced motion, it holds the middle of its movement for a moment.
    const held = Object.entries(prop.routine).map(([part, [pivot, ...poses]]) => [part, [pivot, poses[2]]]);
    prop.cutout.perform(Object.fromEntries(held), 0);
    after(this.element, PLAY_MS, () => prop.cutout.perform(prop.routine, 0));
  }
}

/**
 * @param {number} share How far across the screen it would like to be.
 * @param {{width: number, height: number}} size
 * @param {DOMRect[]} taken
 */
function bareSpot(share, { width, height }, taken) {
  const [right, bottom] = [innerWidth - width, innerHeight - height - STEP_PX];
  const floor = innerHeight / 2 + FLOOR * Math.max(innerWidth, innerHeight);
  const spots = [];
  for (let y = bottom; y === bottom || y + height > floor; y -= STEP_PX) {
    for (let x = 0; x <= right; x += STEP_PX)
      spots.push({ x, y, far: Math.hypot(x - share * right, 2 * (bottom - y)) });
  }
  const spot = spots
    .sort((one, other) => one.far - other.far)
    .find(({ x, y }) =>
      taken.every((it) => it.right <= x || it.left >= x + width || it.bottom <= y || it.top >= y + height),
    );
  return spot && new DOMRect(spot.x, spot.y, width, height);
}
