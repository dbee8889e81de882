// The cards. A face is in the page only while it is turned up.

import { cardName, pictureName, pictures } from "../cards.js";
import { art, el, fill, group, set, tile } from "../dom.js";
import { animate } from "../motion.js";
import { say } from "../words.js";

/** @import { View } from "../wire.js" */

export class Board {
  /** @type {{slot: number, card: string} | undefined} */
  #turned;

  /** @param {View} view */
  constructor({ size, table }) {
    this.size = size;
    this.cards = table.map(() => set(el("button", "card"), { type: "button" }));
    this.element = group("board", say("table.cards"), ...this.cards);
  }

  /** @param {number} slot */
  position(slot) {
    return { row: Math.floor(slot / this.size) + 1, column: (slot % this.size) + 1 };
  }

  /**
   * @param {View} view
   * @param {string[]} lit The moves that the firefly lights.
   */
  draw({ table, dice, sought }, lit) {
    const wanted = pictures(sought ?? dice ?? "*@*").place;
    for (const [slot, card] of this.cards.entries()) {
      const place = table[slot];
      const isLit = lit.includes(`flip ${slot}`);
      if (card.dataset.place !== (place ?? undefined)) {
        fill(set(card, { "data-place": place }), place && el("span", "lift", el("span", "turner", tile(place))));
      }
      card.classList.toggle("aside", table.includes(wanted) && place !== wanted);
      if (place && table.filter((other) => other === place).length === 1 && !card.querySelector(".last")) {
        card.firstElementChild?.append(art("flag", "last"));
      }
      light(card, isLit);

      const where = this.position(slot);
      const label =
        this.#turned?.slot === slot
          ? say("table.face", { card: cardName(this.#turned.card), ...where })
          : say("table.card", { place: place ? pictureName(place) : say("table.gap"), ...where });
      set(card, { "aria-label": isLit ? say("table.lit", { label }) : label });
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
}

/**
 * Let the firefly settle on a control, or leave it.
 * @param {HTMLElement} control
 * @param {boolean} isLit
 */
export function light(control, isLit) {
  control.classList.toggle("lit", isLit);
  const firefly = control.querySelector(".firefly");
  if (!isLit) firefly?.remove();
  else if (!firefly) control.append(art("firefly", "firefly"));
}
