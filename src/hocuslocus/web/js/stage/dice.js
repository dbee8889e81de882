// The two dice, as one button. They are the one picture of what is sought.

import { JOKER, pictureName, pictures } from "../ui/cards.js";
import { el, set, tile } from "../ui/dom.js";
import { FACTS } from "../ui/facts.js";
import { animate } from "../ui/motion.js";
import { phrase } from "../ui/words.js";

/** Until they are rolled, the dice must not seem to name a card. */
const UNROLLED = "swirl@swirl";

export class Dice {
  #cubes = [0, 1].map(() => el("span", "cube", ...Array.from({ length: 6 }, () => tile(JOKER))));
  #shown = "";
  /** The view has the result only once they have landed. */
  #isTumbling = false;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    const dice = this.#cubes.map((cube) => el("span", "die", cube));
    this.element = set(el("button", "dice", el("span", "lift", ...dice)), { type: "button" });
  }

  /** @param {string | undefined} wanted The roll, with any joker that has been chosen filled in. */
  draw(wanted) {
    if (wanted) this.#isTumbling = false;
    if (!this.#isTumbling) this.#lay(wanted ?? UNROLLED);
    const { object, place } = pictures(wanted ?? "*@*");
    const result = phrase("table.dice", { object: pictureName(object), place: pictureName(place) });
    set(this.element, { "aria-label": wanted ? result : phrase("table.roll") });
  }

  /**
   * @param {string} dice
   * @param {number} ms
   */
  tumble(dice, ms) {
    this.#isTumbling = true;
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
    this.element.classList.toggle("unrolled", dice === UNROLLED);
    const { object, place } = pictures(dice);
    for (const [index, cube] of this.#cubes.entries()) {
      const top = index ? place : object;
      const faces = (index ? FACTS.places : FACTS.objects).slice(0, this.size);
      const others = faces.filter((face) => face !== top);
      const sides = [0, 1, 2, 3, 4].map((side) => (faces[side] === top ? JOKER : (faces[side] ?? others[0])));
      // A picture is dear to lay out, so only those that differ are changed.
      for (const [side, picture] of cube.querySelectorAll("use").entries()) {
        set(picture, { href: `#${side ? sides[side - 1] : top}` });
      }
    }
  }
}
