// Beside the cards: who is playing, the dice, and what is sought.

import { cardName, pictures } from "../cards.js";
import { pictureOf } from "../characters.js";
import { action, button } from "../controls.js";
import { art, el, fill, group, set, tile, unseen } from "../dom.js";
import { pop } from "../motion.js";
import { speak } from "../voice.js";
import { say } from "../words.js";
import { Dice } from "./dice.js";

/** @import { Character } from "../characters.js" */
/** @import { View } from "../wire.js" */

export class Tray {
  #speaker = el("span", "speaker");
  #line = set(el("p", "line"), { role: "status" });
  #sought = set(
    button("sought", () => speak(this.line)),
    { "data-action": "repeat" },
  );
  /** What was last told. */
  line = "";
  #shown = "";
  /** The pictures to pick from after a joker. */
  choices = group("joker-choices", say("table.choices"));

  /** @param {View} view */
  constructor({ size }) {
    this.dice = new Dice(size);
    this.things = el("div", "things", this.dice.element, this.#sought, this.choices);
    this.element = el("div", "tray", el("div", "prompt", this.#speaker, this.#line), this.things);
  }

  /**
   * @param {View} view
   * @param {Character} player
   * @param {string | undefined} picked
   */
  draw({ dice, sought }, player, picked) {
    this.dice.draw(dice);
    const wanted = sought ?? (picked ? `${picked}@*` : dice);
    const face = pictureOf(player);
    if (this.#shown === `${wanted} ${face}`) return;
    this.#shown = `${wanted} ${face}`;

    const { object, place } = pictures(wanted ?? "");
    const isJoker = dice && !sought;
    fill(this.#speaker, ...(isJoker ? [tile(object), tile(place)] : [art(face)]));
    const content = wanted
      ? [tile(place, "where"), tile(object, "what"), art("magnifier", "glass")]
      : [art(face, "next"), art("dice", "glass")];
    pop(fill(this.#sought, el("span", "lift wanted", ...content)).firstElementChild);
    const label = sought ? say("table.sought", { card: cardName(sought) }) : say("table.repeat");
    set(this.#sought, { "aria-label": label });
  }

  /**
   * Show a line, announce it to screen readers, and say it aloud.
   * @param {string} text
   * @param {{aloud?: string, detail?: string}} more Other words for the voice; more words for those who cannot see.
   */
  tell(text, { aloud = text, detail } = {}) {
    fill(this.#line, text, detail && unseen(` ${detail}`));
    this.line = text;
    if (aloud) speak(aloud);
  }

  /**
   * Wait for a tap anywhere on the table.
   * @param {HTMLElement} table
   * @returns {Promise<void>}
   */
  untilTapped(table) {
    const goOn = action("go-on", "play", say("table.go-on"), () => {}, "pill go go-on");
    this.things.prepend(goOn);
    goOn.focus({ preventScroll: true });
    return new Promise((resolve) => {
      const tapped = (/** @type {Event} */ { target }) => {
        if (target instanceof Element && target.closest(".round")) return;
        table.removeEventListener("click", tapped);
        goOn.remove();
        this.dice.element.focus({ preventScroll: true });
        resolve();
      };
      table.addEventListener("click", tapped);
    });
  }
}
