// Teaches a first game while it is played, with a strip of pictures and a pointing hand.

import { narrateNext } from "../../audio/narrator.js";
import { changeSettings, settings } from "../../store/settings.js";
import { pictures } from "../../ui/cards.js";
import { pictureOf } from "../../ui/characters.js";
import { iconButton } from "../../ui/controls.js";
import { art, el, fill, set } from "../../ui/dom.js";
import { animate, centre, float, translate } from "../../ui/motion.js";
import { settle } from "../../ui/settle.js";
import { strip } from "../../ui/strip.js";
import { phrase } from "../../ui/words.js";
import { LESSONS, lessonFor, remarkOn } from "./lessons.js";

/** @import { Sightings } from "../../play/sightings.js" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { TableEvent } from "../../wire.js" */
/** @import { Lesson } from "./lessons.js" */

const FLIGHT_MS = 2200;

export class Coach {
  #stage;
  #page = set(el("span", "page"), { role: "img" });
  /** @type {Lesson["name"] | undefined} */
  #lesson;
  /** @type {Lesson["name"] | undefined} One that asks for no tap. It stays up until she moves. */
  #remark;
  /** @type {string | undefined} So that a lesson is not said again whenever a dialog closes. */
  #said;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const skip = iconButton("skip", "skip", phrase("lesson.skip"), () => {
      changeSettings({ learned: [...LESSONS] });
      this.#remark = undefined;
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
    const lit = [...offers].filter(([control]) => control.matches(".lit")).map(([, offer]) => offer);
    /** @type {Lesson | undefined} */
    const lesson =
      lit.length && !isLearned("firefly")
        ? { name: "firefly", isTarget: (offer) => lit.includes(offer), isGuess: lit.length > 1 }
        : sightings && lessonFor(view, [...offers.values()], sightings);
    const targets = [...offers].filter(([, offer]) => lesson?.isTarget(offer));
    if (!lesson || !targets.length || isLearned(lesson.name)) return this.#show(this.#remark);

    this.#show(lesson.name);
    for (const [control] of targets) {
      (control.querySelector(".bag") ?? control).append(art(lesson.isGuess ? "magnifier" : "hand", "advice"));
    }
    if (this.#said === lesson.name) return;
    this.#said = lesson.name;
    narrateNext(`lesson.${lesson.name}`);
    if (lesson.name === "firefly") for (const [control] of targets) flyTo(control, this.#stage.board.element);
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
    this.#said = this.#remark = undefined;
  }

  /** @param {TableEvent} event One that has just been shown. */
  notice(event) {
    const { view, players } = this.#stage;
    if (event.type === "stole" && players[event.seat]?.isMine) learn("ask");
    const remark = remarkOn(event, view, players);
    if (this.#lesson === "miss") {
      learn("miss");
      this.#show(undefined);
    } else if (remark && !this.#remark && !isLearned(remark)) {
      learn(remark);
      this.#remark = remark;
      this.#show(remark, "card" in event ? event.card : view.sought);
      narrateNext(`lesson.${remark}`);
    }
  }

  /**
   * @param {Lesson["name"] | undefined} lesson
   * @param {string} [card] The strip is about the card in play, or it would contradict the dice.
   */
  #show(lesson, card = this.#stage.view.sought ?? this.#stage.view.hint?.card) {
    for (const hand of this.#stage.element.querySelectorAll(".advice")) hand.remove();
    if (lesson === this.#lesson) return;
    this.#lesson = lesson;
    this.element.hidden = !lesson;
    const { object, place } = pictures(card ?? "");
    const { players, view } = this.#stage;
    const mover = players[view.turn];
    const [child, friend] = [true, false].map((isMine) => [mover, ...players].find((one) => one?.isMine === isMine));
    const instead = {
      ...(card && { owl: object, hat: object, bed: place }),
      "avatar-0": pictureOf(child ?? {}),
      toad: pictureOf(friend ?? {}),
    };
    set(fill(this.#page, lesson && strip(lesson, instead)), { "aria-label": lesson && phrase(`lesson.${lesson}`) });
  }
}

/**
 * The firefly comes up large, so that she sees who it is, and then settles where it shines.
 * @param {Element} control
 * @param {Element} board
 */
function flyTo(control, board) {
  const [from, to] = [translate(centre(board)), translate(centre(control))];
  const firefly = float(art("firefly", "spark"), centre(board));
  const transform = [`${from} scale(0)`, `${from} scale(6) rotate(-8deg)`, `${from} scale(6) rotate(8deg)`, to];
  const flight = animate(firefly, { transform, offset: [0, 0.2, 0.7, 1] }, FLIGHT_MS);
  if (flight) flight.addEventListener("finish", () => firefly.remove());
  else firefly.remove();
}

/** @param {string} lesson */
function isLearned(lesson) {
  return settings().learned.includes(lesson);
}

/** @param {string} lesson */
function learn(lesson) {
  if (!isLearned(lesson)) changeSettings({ learned: [...settings().learned, lesson] });
}
