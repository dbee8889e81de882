// The cards. A face is in the page only while it is turned up.

import { cardName, pictureName, pictures } from "../ui/cards.js";
import { el, fill, group, set, tile } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { phrase } from "../ui/words.js";
import { badge, light } from "./badges.js";

/** @import { View } from "../wire.js" */

export class Board {
  /** @type {{slot: number, card: string} | undefined} */
  #turned;

  /** @param {View} view */
  constructor({ size, table }) {
    this.size = size;
    this.cards = table.map(() => set(el("button", "card"), { type: "button" }));
    this.element = group("board", phrase("table.cards"), ...this.cards);
    this.element.addEventListener("keydown", (event) => this.#walk(event));
  }

  /** @param {number} slot */
  position(slot) {
    return { row: Math.floor(slot / this.size) + 1, column: (slot % this.size) + 1 };
  }

  /**
   * @param {View} view
   * @param {string[]} lit The moves that the firefly lights.
   * @param {boolean} isResting None of the cards is in play.
   */
  draw({ table, dice, sought }, lit, isResting) {
    const wanted = pictures(sought ?? dice ?? "*@*").place;
    for (const [slot, card] of this.cards.entries()) {
      const place = table[slot];
      const isLit = lit.includes(`flip ${slot}`);
      if (card.dataset.place !== (place ?? undefined)) {
        fill(set(card, { "data-place": place }), place && el("span", "lift", el("span", "turner", tile(place))));
      }
      card.classList.toggle("aside", isResting || (table.includes(wanted) && place !== wanted));
      const isLast = table.filter((other) => other === place).length === 1;
      if (place) badge(card.firstElementChild, "last", isLast ? "flag" : undefined);
      light(card, isLit);

      const where = this.position(slot);
      const label =
        this.#turned?.slot === slot
          ? phrase("table.face", { card: cardName(this.#turned.card), ...where })
          : phrase("table.card", { place: place ? pictureName(place) : phrase("table.gap"), ...where });
      set(card, { "aria-label": isLit ? phrase("table.lit", { label }) : label });
    }
  }

  deal() {
    for (const [slot, card] of this.cards.entries()) {
      const frames = { transform: ["scale(0) rotate(-40deg)", "none"] };
      animate(card.querySelector(".turner"), frames, 260, { delay: slot * 14, fill: "backwards" });
    }
  }

  /**
   * @param {number} slot
   * @param {string} card
   * @param {number} ms
   */
  turnUp(slot, card, ms) {
    this.#turned = { slot, card };
    this.cards[slot]?.querySelector(".turner")?.append(tile(pictures(card).object, "front"));
    this.#turn(slot, true, ms);
  }

  /**
   * @param {number} slot
   * @param {number} ms
   */
  turnDown(slot, ms) {
    this.#turn(slot, false, ms);
  }

  /** Take the face out of the page, once it is out of sight. */
  forget() {
    this.#turned = undefined;
    this.element.querySelector(".front")?.remove();
    this.element.querySelector(".up, .turning")?.classList.remove("up", "turning");
  }

  /**
   * @param {number} slot
   * @param {boolean} isUp
   * @param {number} ms
   */
  #turn(slot, isUp, ms) {
    const card = this.cards[slot];
    if (!card) return;
    const turns = ["rotateY(0deg) scale(1)", "rotateY(90deg) scale(1.15)", "rotateY(180deg) scale(1)"];
    const transform = turns.map((turn) => `perspective(${5 * card.offsetWidth}px) ${turn}`);
    const turn = animate(card.querySelector(".turner"), { transform }, ms, { direction: isUp ? "normal" : "reverse" });
    card.classList.toggle("up", isUp);
    card.classList.toggle("turning", Boolean(turn));
    turn?.addEventListener("finish", () => card.classList.remove("turning"));
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.size, ArrowDown: this.size }[event.key];
    if (!step) return;
    event.preventDefault();
    this.cards[this.cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  }
}
