// One entry of the grown-ups' page.

import { button } from "../../ui/controls.js";
import { art, el, set } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/**
 * @param {string} action
 * @param {string} picture
 * @param {string} title
 * @param {string} about
 * @param {() => unknown} onTap
 */
export function chapter(action, picture, title, about, onTap) {
  const words = el("span", "", el("b", "", phrase(title)), el("span", "small", phrase(about)));
  return set(button("panel chapter", onTap, art(picture), words), { "data-action": action });
}
