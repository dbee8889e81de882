// The two dice, as one button.

import { JOKER, OBJECTS, PLACES, pictureName, pictures } from "../cards.js";
import { el, fill, set, tile } from "../dom.js";
import { animate } from "../motion.js";
import { say } from "../words.js";

export class Dice {
  #cubes = [el("span", "cube"), el("span", "cube")];
  #shown = "";
  /** The view has the result only once they have landed. */
  #isTumbling = false;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    const dice = this.#cubes.map((cube) => el("span", "die", cube));
    this.element = set(el("button", "dice", el("span", "lift", ...dice)), { type: "button" });
    this.#lay("owl@bed");
  }

  /** @param {string | undefined} dice Undefined shows pips: they are still to be rolled. */
  draw(dice) {
    if (dice) {
      this.#isTumbling = false;
      this.#lay(dice);
    }
    this.element.classList.toggle("unrolled", !dice && !this.#isTumbling);
    const { object, place } = pictures(this.#shown);
    const result = say("table.dice", { object: pictureName(object), place: pictureName(place) });
    set(this.element, { "aria-label": dice ? result : say("table.roll") });
  }

  /**
   * @param {string} dice
   * @param {number} ms
   */
  tumble(dice, ms) {
    this.#isTumbling = true;
    this.element.classList.remove("unrolled");
    this.#lay(dice);
    for (const [index, cube] of this.#cubes.entries()) {
      const way = index ? 1 : -1;
      const spin = [
        `rotateX(${450 * way}deg) rotateY(${270 * way}deg)`,
        getComputedStyle(cube).getPropertyValue("--rest"),
      ];
      const hops = [0, -45, 0, -16, 0].map((height) => `translateY(${height}%)`);
      animate(cube, { transform: spin }, ms, { easing: "cubic-bezier(0.25, 0.5, 0.4, 1)" });
      animate(cube.parentElement, { transform: hops, offset: [0, 0.25, 0.6, 0.8, 1] }, ms * (1 - index / 8));
    }
  }

  /** @param {string} dice */
  #lay(dice) {
    if (dice === this.#shown) return;
    this.#shown = dice;
    const { object, place } = pictures(dice);
    for (const [index, cube] of this.#cubes.entries()) {
      const top = index ? place : object;
      const rest = [...(index ? PLACES : OBJECTS).slice(0, this.size), JOKER].filter((face) => face !== top);
      fill(cube, tile(top), ...[0, 1, 2, 3, 4].map((side) => tile(rest[side % rest.length] ?? JOKER)));
    }
  }
}
