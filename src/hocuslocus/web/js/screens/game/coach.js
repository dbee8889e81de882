// Teaches a first game while it is played, with a strip of pictures and a pointing hand.

import { narrateNext } from "../../audio/narrator.js";
import { changeSettings, settings } from "../../store/settings.js";
import { pictures } from "../../ui/cards.js";
import { iconButton } from "../../ui/controls.js";
import { art, el, fill, set } from "../../ui/dom.js";
import { settle } from "../../ui/settle.js";
import { strip } from "../../ui/strip.js";
import { phrase } from "../../ui/words.js";
import { LESSONS, lessonFor } from "./lessons.js";

/** @import { Sightings } from "../../play/sightings.js" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { TableEvent } from "../../wire.js" */
/** @import { Lesson } from "./lessons.js" */

export class Coach {
  #stage;
  #page = set(el("span", "page"), { role: "img" });
  /** @type {Lesson["name"] | undefined} */
  #lesson;
  /** @type {string | undefined} So that a lesson is not said again whenever a dialog closes. */
  #said;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const skip = iconButton("skip", "skip", phrase("lesson.skip"), () => {
      changeSettings({ learned: [...LESSONS] });
      this.#show(undefined);
      stage.tray.dice.element.focus({ preventScroll: true });
      settle();
    });
    this.element = el("div", "coach", this.#page, skip);
    this.element.hidden = true;
  }

  /**
   * Show the lesson that fits what is on offer, unless it is learned.
   * @param {Sightings | undefined} sightings With none, there is nothing to teach.
   */
  teach(sightings) {
    if (this.#lesson === "miss") return;
    const { view, offers } = this.#stage;
    const lesson = sightings && lessonFor(view, [...offers.values()], sightings);
    const targets = [...offers].filter(([, offer]) => lesson?.isTarget(offer));
    if (!lesson || !targets.length || isLearned(lesson.name)) return this.#show(undefined);

    this.#show(lesson.name);
    for (const [control] of targets) {
      (control.querySelector(".bag") ?? control).append(art(lesson.isGuess ? "magnifier" : "hand", "advice"));
    }
    if (this.#said !== lesson.name) narrateNext(`lesson.${lesson.name}`);
    this.#said = lesson.name;
  }

  /**
   * Says whether it is taught.
   * @param {string} card The wrong one.
   */
  teachMiss(card) {
    if (!isLearned("miss")) this.#show("miss", card);
    return this.#lesson === "miss";
  }

  /** The player has made a move. Asking is the rule that nobody guesses, so only a steal shows that it is learned. */
  moved() {
    if (this.#lesson && this.#lesson !== "ask") learn(this.#lesson);
    this.#said = undefined;
  }

  /** @param {TableEvent} event One that has just been shown. */
  notice(event) {
    if (event.type === "stole" && this.#stage.players[event.seat]?.isMine) learn("ask");
    if (this.#lesson !== "miss") return;
    learn("miss");
    this.#show(undefined);
  }

  /**
   * @param {Lesson["name"] | undefined} lesson
   * @param {string} [card] The strip is about the card in play, or it would contradict the dice.
   */
  #show(lesson, card = this.#stage.view.sought) {
    for (const hand of this.#stage.element.querySelectorAll(".advice")) hand.remove();
    if (lesson === this.#lesson) return;
    this.#lesson = lesson;
    this.element.hidden = !lesson;
    const { object, place } = pictures(card ?? "");
    const instead = card ? { owl: object, hat: object, bed: place } : undefined;
    set(fill(this.#page, lesson && strip(lesson, instead)), { "aria-label": lesson && phrase(`lesson.${lesson}`) });
  }
}

/** @param {string} lesson */
function isLearned(lesson) {
  return settings().learned.includes(lesson);
}

/** @param {string} lesson */
function learn(lesson) {
  if (!isLearned(lesson)) changeSettings({ learned: [...settings().learned, lesson] });
}
