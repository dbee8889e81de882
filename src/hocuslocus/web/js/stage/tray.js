// Beside the cards: what the narrator says, the dice, and a joker's choices.

import { narrate } from "../audio/narrator.js";
import { button, iconButton } from "../ui/controls.js";
import { el, fill, group, set } from "../ui/dom.js";
import { sentence, writeSentence } from "../ui/sentences.js";
import { spareFromDrumming } from "../ui/settle.js";
import { phrase } from "../ui/words.js";
import { Dice } from "./dice.js";

/** @import { About } from "../ui/sentences.js" */

export class Tray {
  #line = el("span", "line");
  #news = set(el("p", "unseen"), { role: "status" });
  /** @type {[string, About] | undefined} */
  #last;
  #prompt = set(
    button("prompt", () => this.repeat(), this.#line),
    { "data-action": "repeat" },
  );
  #saying = el("div", "saying", this.#prompt);
  choices = group("joker-choices", phrase("table.choices"));

  /** @param {number} size */
  constructor(size) {
    this.dice = new Dice(size);
    this.element = el("div", "tray", this.#saying, this.dice.element, this.choices, this.#news);
  }

  /**
   * Show a line, announce it to screen readers, and say it aloud.
   * @param {string} key
   * @param {About} about
   * @param {{aloud?: string | false, detail?: string}} more Another key for the voice; more for those who cannot see.
   */
  announce(key, about = {}, { aloud = key, detail = "" } = {}) {
    this.#last = [key, about];
    writeSentence(this.#line, key, about);
    set(this.#prompt, { "aria-label": phrase("table.repeat", { line: this.#line.textContent }) });
    this.#prompt.classList.remove("silent");
    fill(this.#news, `${this.#line.textContent} ${detail}`.trim());
    if (aloud) narrate(aloud, about);
  }

  /**
   * The same, for what a player says. It is shown at her seat, so the narrator's line makes way.
   * @param {string} speaker
   * @param {string} key
   * @param {About} about
   */
  quote(speaker, key, about = {}) {
    this.#last = [key, about];
    this.#prompt.classList.add("silent");
    fill(this.#news, `${speaker}: ${sentence(key, about)}`);
    narrate(key, about);
  }

  repeat() {
    if (this.#last) narrate(...this.#last);
  }

  /**
   * Wait for a tap anywhere on the table.
   * @param {HTMLElement} table
   * @returns {Promise<void>}
   */
  untilTapped(table) {
    const goOn = iconButton("go-on", "play", phrase("table.go-on"), () => {}, "go go-on");
    this.#saying.append(goOn);
    goOn.focus({ preventScroll: true });
    set(table, { "data-tappable": "" });
    spareFromDrumming([table]);
    return new Promise((resolve) => {
      const tapped = (/** @type {Event} */ { target }) => {
        if (target instanceof Element && target.closest(".bar button")) return;
        set(table, { "data-tappable": null }).removeEventListener("click", tapped);
        goOn.remove();
        this.dice.element.focus({ preventScroll: true });
        resolve();
      };
      table.addEventListener("click", tapped);
    });
  }
}
