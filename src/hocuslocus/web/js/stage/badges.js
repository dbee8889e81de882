// Small pictures that settle on a card or a seat.

import { art } from "../ui/dom.js";

/**
 * Put one picture of a kind on an element, or take it off.
 * @param {Element | null | undefined} element
 * @param {string} kind Its class.
 * @param {string | undefined} picture
 */
export function badge(element, kind, picture) {
  const old = element?.querySelector(`:scope > .${kind}`);
  if (old?.firstElementChild?.getAttribute("href") === `#${picture}`) return;
  old?.remove();
  if (picture) element?.append(art(picture, kind));
}

/**
 * Let the firefly settle on a control, or leave it.
 * @param {HTMLElement} control
 * @param {boolean} isLit
 */
export function light(control, isLit) {
  control.classList.toggle("lit", isLit);
  badge(control, "firefly", isLit ? "firefly" : undefined);
}
