// The ways through the game: a roll at a time, by a slider, or straight to a turning point.

import { bothSides } from "../../ui/cards.js";
import { nameOf } from "../../ui/characters.js";
import { button, iconButton } from "../../ui/controls.js";
import { art, el, group, set } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/** @import { Character } from "../../ui/characters.js" */
/** @import { Review } from "./review.js" */

export class Timeline {
  #step = 0;
  #last;
  #earlier;
  #later;
  #slider;
  #points;

  /**
   * @param {Review} review
   * @param {Character[]} players
   * @param {(step: number) => void} turnTo
   * @param {AbortSignal} signal
   */
  constructor({ tries, turning_points: points }, players, turnTo, signal) {
    this.#last = tries.length + 1;
    const move = (/** @type {number} */ by) => turnTo(Math.max(0, Math.min(this.#step + by, this.#last)));
    this.#earlier = iconButton("earlier", "play", phrase("look-back.earlier"), () => move(-1), "round earlier");
    this.#later = iconButton("later", "play", phrase("look-back.later"), () => move(1));

    this.#slider = set(el("input"), { type: "range", max: this.#last, "aria-label": phrase("look-back.rolls") });
    this.#slider.addEventListener("input", () => turnTo(this.#slider.valueAsNumber));
    const marks = points.map(({ roll }) => {
      const mark = art("sparkle", "landmark");
      mark.style.setProperty("--along", String(roll / this.#last));
      return mark;
    });

    this.#points = points.map(({ roll, card, better }) => {
      const name = nameOf(players[tries[roll - 1]?.seat ?? 0] ?? {});
      const element = button("jump", () => turnTo(roll), art(better.length ? "learn" : "star"), bothSides(card));
      const label = phrase("look-back.point", { name, roll });
      return set(element, { "data-action": "turning-point", "data-roll": roll, "aria-label": label, title: label });
    });

    /** @param {KeyboardEvent} event */
    const press = ({ key, target, altKey, metaKey }) => {
      // The slider takes these keys itself, and with Alt or Command they are the browser's.
      if (target === this.#slider || altKey || metaKey) return;
      if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
    };
    addEventListener("keydown", press, { signal });

    this.element = el(
      "div",
      "timeline",
      group("jumps", phrase("look-back.points"), ...this.#points),
      el("div", "stepper", this.#earlier, el("div", "roll-track", ...marks, this.#slider), this.#later),
    );
  }

  /** @param {number} step */
  draw(step) {
    this.#step = step;
    const [isStart, isEnd] = [step === 0, step === this.#last];
    const key = isStart ? "look-back.start" : isEnd ? "look-back.end" : "look-back.roll";
    set(this.#slider, { "aria-valuetext": phrase(key, { roll: step, rolls: this.#last - 1 }) }).value = String(step);
    set(this.#earlier, { "aria-disabled": isStart });
    set(this.#later, { "aria-disabled": isEnd });
    for (const point of this.#points)
      set(point, { "aria-current": point.dataset.roll === String(step) ? "step" : null });
    this.element.classList.toggle("at-start", isStart);
  }
}
