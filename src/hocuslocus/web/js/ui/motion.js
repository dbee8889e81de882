// Movement, by transform and opacity alone. Nothing waits on an animation: pace.js keeps the time.

import { art, el } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the player has asked for reduced motion. */
export function isStill() {
  return reduced.matches;
}

/**
 * Each step between two frames is eased by itself, as a hand moves a puppet, unless the whole has an `easing`.
 * @param {Element | null | undefined} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, duration, options = {}) {
  const easing = options.easing ? "linear" : "ease-in-out";
  if (!isStill()) return element?.animate({ easing, ...frames }, { duration, ...options });
}

/**
 * Tidy up after a movement. This keeps the animations' time and not the game's, and works with reduced motion too.
 * @param {Element} element
 * @param {number} ms
 * @param {() => void} onfinish
 */
export function after(element, ms, onfinish) {
  return Object.assign(element.animate(null, ms), { onfinish });
}

/** @param {Element} element */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {{x: number, y: number}} point */
export function translate({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * Lay something over the screen, centred on a point. It goes when the screen does.
 * @param {Element} content
 * @param {{x: number, y: number}} point
 */
export function float(content, point) {
  const floating = el("div", "floating", content);
  floating.style.transform = translate(point);
  document.querySelector(".screen")?.append(floating);
  return floating;
}

/** @param {Element | null | undefined} element */
export function wiggle(element) {
  animate(element, { transform: [0, -7, 6, -5, 3, 0].map((turn) => `rotate(${turn}deg)`) }, 650);
}

/** @param {Element | null | undefined} element */
export function pop(element) {
  animate(element, { transform: ["scale(0.4)", "scale(1.15)", "scale(1)"], opacity: [0, 1, 1] }, 320);
}

/**
 * Scatter little pictures from the middle of an element.
 * @param {Element} source
 */
export function burst(source, pictures = ["sparkle", "star"], count = 8, reach = 1) {
  if (isStill() || !source.isConnected) return;
  const [from, width] = [centre(source), source.clientWidth];
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const distance = width * reach * (0.6 + Math.random() * 0.5);
    const to = { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
    const spark = float(art(pictures[index % pictures.length] ?? "star", "spark"), from);
    const transform = [`${translate(from)} scale(0.3)`, `${translate(to)} rotate(140deg)`];
    const flight = animate(spark, { transform, opacity: [1, 1, 1, 0] }, 500 + 300 * reach, { easing: "ease-out" });
    flight?.addEventListener("finish", () => spark.remove());
  }
}
