// What happened at a step, in pictures and in a sentence. At a turning point, it says what there is to learn.

import { JOKER, pictures } from "../../ui/cards.js";
import { nameOf, nameTag, portrait } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { art, el, fill, set, tile, unseen } from "../../ui/dom.js";
import { sentence } from "../../ui/sentences.js";
import { phrase } from "../../ui/words.js";

/** @import { Character } from "../../ui/characters.js" */
/** @import { Review, Try, TurningPoint } from "./review.js" */

/** @type {Record<Try["outcome"], string>} */
const OUTCOMES = {
  found: "look-back.found",
  missed: "look-back.missed",
  stole: "look-back.stole",
  kept: "look-back.kept",
  denied: "look-back.denied",
};

/** @type {Record<TurningPoint["lesson"], {key?: string, isRecalled?: boolean}>} */
const LESSONS = {
  forgot: { isRecalled: true },
  joker: { key: "look-back.joker", isRecalled: true },
  remembered: { key: "look-back.remembered", isRecalled: true },
  unseen: { key: "look-back.unseen" },
  "end-it": { key: "look-back.end-it" },
  "keep-going": { key: "look-back.keep-going" },
  hurry: { key: "look-back.hurry" },
  found: { key: "look-back.lucky" },
  missed: { key: "look-back.close" },
};

export class Story {
  #figure = el("div", "recap-who");
  #words = set(el("div", "recap-words"), { "aria-live": "polite", "aria-atomic": true });
  #then = el("div", "recap-then");
  element = el("div", "panel recap", this.#figure, this.#words, this.#then);
  #review;
  #players;
  #turnTo;

  /**
   * @param {Review} review
   * @param {Character[]} players
   * @param {(step: number) => void} turnTo
   */
  constructor(review, players, turnTo) {
    this.#review = review;
    this.#players = players;
    this.#turnTo = turnTo;
  }

  /**
   * @param {number} step
   * @param {TurningPoint | undefined} point
   */
  draw(step, point) {
    const now = this.#review.tries[step - 1];
    this.element.classList.toggle("turning-point", Boolean(point));
    fill(this.#then, point?.ago && LESSONS[point.lesson].isRecalled ? this.#wayBack(step, point.ago) : null);
    if (now) this.#tell(step, now, point);
    else this.#sumUp(step === 0);
  }

  /**
   * @param {number} roll
   * @param {Try} now
   * @param {TurningPoint | undefined} point
   */
  #tell(roll, { seat, dice, sought, outcome }, point) {
    const who = this.#players[seat] ?? {};
    const thrown = Object.values(pictures(dice));
    const chosen = Object.values(pictures(sought)).map((picture, die) =>
      el("span", "", tile(picture), thrown[die] === JOKER && art(JOKER, "by-joker")),
    );
    fill(this.#figure, portrait(who), el("span", "thrown", ...chosen));
    const when = phrase("look-back.roll", { roll, rolls: this.#review.tries.length });
    const told = point ? teach(point, who) : sentence(OUTCOMES[outcome], { card: sought });
    fill(this.#words, el("p", "recap-when", nameTag(who), el("span", "", when)), el("p", "recap-told", told));
  }

  /** @param {boolean} isStart */
  #sumUp(isStart) {
    const { review, end } = this.#review;
    const counts = this.#players.map((player, seat) => {
      const count = { ...review[seat] };
      const label = `${nameOf(player)}: ${phrase("memory.label", count)}`;
      const shown = set(el("span", "tally", phrase("memory.count", count)), { "aria-hidden": true });
      return count.chances ? el("li", "", portrait(player), shown, unseen(label)) : null;
    });
    const ending = end.cleared ? "look-back.cleared" : "look-back.candle-out";
    const told = sentence(isStart ? "look-back.welcome" : ending, { card: `*@${end.cleared ?? "*"}` });
    fill(this.#figure);
    fill(this.#words, el("p", "recap-told", told), el("ul", "recap-counts", ...counts));
  }

  /**
   * To the roll at which the card was last shown.
   * @param {number} step
   * @param {number} ago
   */
  #wayBack(step, ago) {
    const goBack = () => {
      this.#turnTo(step - ago);
      // This button has gone, and the focus must not go with it.
      /** @type {HTMLElement | null} */ (document.querySelector(`[data-roll="${step}"]`))?.focus();
    };
    const label = phrase("look-back.then");
    const element = button("way-back", goBack, art("back"), el("span", "", String(ago), art("dice")));
    return set(element, { "data-action": "then", "aria-label": label, title: label });
  }
}

/**
 * @param {TurningPoint} point
 * @param {Character} who
 */
function teach({ lesson, card, ago }, who) {
  const { key, isRecalled } = LESSONS[lesson];
  const keys = [key, isRecalled && (ago === 1 ? "look-back.saw.one" : "look-back.saw")];
  return keys.flatMap((key) => (key ? sentence(key, { who, card, count: ago ?? 0 }) : [])).join(" ");
}
