// The cards. A face is in the page only while it is turned up.

import { cardName, pictureName, pictures } from "../ui/cards.js";
import { el, fill, group, set, tile } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { phrase } from "../ui/words.js";
import { badge, light } from "./badges.js";
import { Treat } from "./treat.js";

/** @import { View } from "../wire.js" */

/** @type {Record<number, number>} How much a turned card grows, by the size of the board. */
const ZOOMS = { 2: 1.1, 3: 1.3, 4: 1.45, 5: 1.6 };

export class Board {
  /** @type {{slot: number, card: string, treat: Treat} | undefined} */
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
        fill(set(card, { "data-place": place }), place && el("span", "lift", tile(place)));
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
      animate(card.querySelector(".tile"), frames, 260, { delay: slot * 14, fill: "backwards" });
    }
  }

  /**
   * @param {number} slot
   * @param {string} card
   * @param {number} ms
   */
  turnUp(slot, card, ms) {
    const { row, column } = this.position(slot);
    const anchor = { x: (column - 1) / (this.size - 1), y: (row - 1) / (this.size - 1) };
    const treat = new Treat(card, ZOOMS[this.size] ?? 1, anchor);
    this.#turned = { slot, card, treat };
    this.cards[slot]?.append(treat.element);
    this.cards[slot]?.classList.add("up");
    treat.open(ms);
    return treat;
  }

  /** @param {number} ms */
  turnDown(ms) {
    this.element.querySelector(".up")?.classList.remove("up");
    this.#turned?.treat.close(ms);
  }

  /** Take the face out of the page, once it is out of sight. */
  forget() {
    this.element.querySelector(".up")?.classList.remove("up");
    this.#turned?.treat.element.remove();
    this.#turned = undefined;
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.size, ArrowDown: this.size }[event.key];
    if (!step) return;
    event.preventDefault();
    this.cards[this.cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  }
}
