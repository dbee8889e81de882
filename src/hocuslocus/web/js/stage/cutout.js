// A picture cut into its parts, as a paper puppet is. Each part is a layer, so moving it repaints nothing.

import { el, set, svg } from "../ui/dom.js";
import { animate } from "../ui/motion.js";

/**
 * @typedef {[pivot: string, ...poses: string[]]} Movement Transforms, evenly spaced in time, about the point "x y".
 * @typedef {Record<string, Movement>} Routine By part. `whole` is all of them together.
 */

export const GONE = "scale(0)";

/** A transform in the picture's units. */
export function pose(x = 0, y = 0, turn = 0, width = 1, height = width) {
  return `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${width}, ${height})`;
}

export const turns = (/** @type {number[]} */ ...degrees) => degrees.map((turn) => pose(0, 0, turn));
export const sizes = (/** @type {number[]} */ ...scales) => scales.map((size) => pose(0, 0, 0, size));

export class Cutout {
  /** @type {Map<string, HTMLElement>} */
  #parts = new Map();

  /** @param {string} name A picture in assets/art, whose parts are the groups with an id. */
  constructor(name) {
    this.element = set(el("span", "cutout"), { "data-picture": name, "aria-hidden": true });
    this.#parts.set("whole", this.element);
    const drawing = document.querySelector(`symbol#${name} > g`);
    /** @type {Node | undefined} */
    let pen;
    for (const shape of drawing?.children ?? []) {
      if (!pen || shape.id || shape.previousElementSibling?.id) {
        pen = drawing?.cloneNode();
        const layer = this.element.appendChild(el("span", "part", svg("svg", { viewBox: "0 0 100 100" }, pen)));
        // What is hidden at rest stays so until it is moved.
        layer.hidden = shape.hasAttribute("display");
        const part = shape.id.slice(name.length + 1);
        if (part) this.#parts.set(part, set(layer, { "data-part": part }));
      }
      pen?.appendChild(set(/** @type {Element} */ (shape.cloneNode(true)), { id: null, display: null }));
    }
  }

  /**
   * Each part is left in its last pose: at once, with reduced motion.
   * @param {Routine} routine
   * @param {number} ms
   * @param {KeyframeAnimationOptions} options
   */
  perform(routine, ms, options = {}) {
    for (const [name, [pivot, ...transform]] of Object.entries(routine)) {
      const part = this.#parts.get(name);
      if (!part) throw new Error(`${this.element.dataset.picture} has no part ${name}`);
      part.hidden = false;
      part.style.transformOrigin = pivot.replace(/\S+/g, "$&%");
      part.style.transform = transform.at(options.direction === "reverse" ? 0 : -1) ?? "";
      animate(part, { transform }, ms, { fill: "backwards", ...options });
    }
  }
}
