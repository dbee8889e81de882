// Teaches a first game while it is played. The hand shows what can be tapped, never what is right.

import { iconButton } from "../controls.js";
import { LESSONS, strip } from "../dialogs/lessons.js";
import { art, el, fill, set } from "../dom.js";
import { animate, centre, float, translate } from "../motion.js";
import { changeSettings, settings } from "../saved.js";
import { say } from "../words.js";

/** @import { Lesson } from "../dialogs/lessons.js" */

/** Asking is the rule that nobody guesses, so it is shown until it is tried, or this often. */
const ASK_SHOWINGS = 4;

export class Coach {
  /** @type {Lesson | undefined} */
  lesson;
  #page = el("span", "page");
  /** @type {HTMLElement | undefined} */
  #hand;
  #askShowings = 0;

  /** @param {() => void} onSkip */
  constructor(onSkip) {
    const skip = iconButton("skip", say("lesson.skip"), () => {
      changeSettings({ learned: LESSONS });
      this.stop();
      onSkip();
    });
    this.element = el("div", "coach", this.#page, set(skip, { "data-action": "skip" }));
    this.element.hidden = true;
  }

  /**
   * Show a lesson, unless it is learned.
   * @param {Lesson} lesson
   * @param {Element[]} targets The hand visits each in turn.
   */
  teach(lesson, targets = []) {
    if (settings.learned.includes(lesson)) return false;
    this.stop();
    this.lesson = lesson;
    this.element.hidden = false;
    set(fill(this.#page, strip(lesson)), { role: "img", "aria-label": say(`lesson.${lesson}`) });

    const points = targets.map(centre);
    if (!points[0]) return true;
    this.#hand = float(art("hand", "pointer"), points[0]);
    const taps = points.flatMap((point) => [1, 0.8, 1].map((scale) => `${translate(point)} scale(${scale})`));
    const transform = [...taps, ...taps.slice(0, 1)];
    animate(this.#hand, { transform }, 1100 * points.length, { iterations: Infinity, easing: "linear" });
    return true;
  }

  /**
   * The player has done what the lesson shows.
   * @param {string} [move]
   */
  passed(move = "") {
    const isAsking = move.startsWith("ask");
    const lesson = isAsking ? "ask" : this.lesson;
    const isLearned = isAsking || lesson !== "ask" || ++this.#askShowings >= ASK_SHOWINGS;
    if (lesson && isLearned && !settings.learned.includes(lesson)) {
      changeSettings({ learned: [...settings.learned, lesson] });
    }
    this.stop();
  }

  stop() {
    this.lesson = undefined;
    this.element.hidden = true;
    this.#hand?.remove();
    fill(this.#page);
  }
}
