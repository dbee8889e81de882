// Hurrying: a tap on the hare or the table hurries the others until it is this device's turn again.

import { iconButton } from "../../ui/controls.js";
import { art, el, fill, set } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/** @import { Pace } from "../../play/pace.js" */
/** @import { Stage } from "../../stage/stage.js" */

export class Hurry {
  #stage;
  #pace;
  #hare = iconButton("hurry", "hare", phrase("table.hurry"), () => this.#ask(), "round hurry");
  #sign = set(el("p", "catching-up"), { role: "status" });
  #isAsked = false;
  #isCatchingUp = false;

  /**
   * @param {Stage} stage
   * @param {Pace} pace
   */
  constructor(stage, pace) {
    this.#stage = stage;
    this.#pace = pace;
    stage.tray.element.append(this.#sign);
    stage.element.addEventListener("click", ({ target }) => {
      // For one who has a wrong card wait for her, a tap on the table only sends that card back.
      if (target instanceof Element && target.closest(".felt, .dice") && !pace.waitsForTap) this.#ask();
    });
  }

  /** Call when the turn may have passed. */
  draw() {
    const { players, view, tray } = this.#stage;
    const isOthersTurn = players.some(({ isOurs }) => isOurs) && !players[view.turn]?.isMine;
    this.#isAsked &&= isOthersTurn;
    tray.element.classList.toggle("with-hare", isOthersTurn);
    if (!isOthersTurn) this.#hare.remove();
    else if (!this.#hare.isConnected) tray.element.append(this.#hare);
    this.#apply();
  }

  /** @param {boolean} isCatchingUp */
  catchUp(isCatchingUp) {
    if (isCatchingUp === this.#isCatchingUp) return;
    this.#isCatchingUp = isCatchingUp;
    fill(this.#sign, ...(isCatchingUp ? [art("hare"), phrase("table.catching-up")] : []));
    this.#apply();
  }

  #ask() {
    this.#isAsked = this.#hare.isConnected;
    this.#apply();
  }

  #apply() {
    this.#pace.isHurried = this.#isAsked || this.#isCatchingUp;
    set(this.#hare, { "aria-pressed": this.#pace.isHurried });
  }
}
