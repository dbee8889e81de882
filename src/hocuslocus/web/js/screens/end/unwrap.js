// Showing the treasures that a game has given.

import { playEffect } from "../../audio/effects.js";
import { narrateNext } from "../../audio/narrator.js";
import { nameOf, portrait } from "../../ui/characters.js";
import { el, set } from "../../ui/dom.js";
import { after, burst, pop } from "../../ui/motion.js";
import { phrase } from "../../ui/words.js";
import { describe, image, toy } from "../attic/toy.js";
import { treasureIn } from "../attic/treasures.js";

/** @import { Gift } from "./gift.js" */

/** The result has its moment first. */
const WRAPPED_MS = 1200;

/**
 * @param {HTMLElement} slot
 * @param {Gift[]} gifts
 */
export function unwrap(slot, gifts) {
  slot.style.setProperty("--gifts", String(gifts.length));
  for (const gift of gifts) {
    if (gift.row) gift.row.append(label(image(treasureIn(gift.gift).name, "small-gift"), gift));
    else slot.append(box(gift, gifts.length === 1));
  }
  // One that she has been given before must not seem to be another.
  if (!gifts.some(({ isNew }) => isNew)) return;
  const areStars = gifts.every(({ gift }) => treasureIn(gift).stars);
  after(slot, WRAPPED_MS, () => slot.isConnected && playEffect(areStars ? "star" : "gift"));
  narrateNext(areStars ? "say.gift.star" : "say.gift");
}

/**
 * @param {Gift} gift
 * @param {boolean} isAlone
 */
function box(gift, isAlone) {
  const { name, stars } = treasureIn(gift.gift);
  const { element, play } = toy(name, stars);
  if (gift.isNew) {
    const wrapping = element.appendChild(image("present", "wrapping"));
    element.classList.add("is-wrapped");
    const open = () => {
      if (!wrapping.isConnected) return;
      wrapping.remove();
      element.classList.remove("is-wrapped");
      pop(element);
      burst(element);
    };
    element.addEventListener("click", open);
    after(element, WRAPPED_MS, () => wrapping.isConnected && [open(), isAlone && play()]);
  }
  return el("span", "gift-box", label(element, gift), !isAlone && portrait({ avatar: gift.child.avatar }));
}

/**
 * @param {HTMLElement} element
 * @param {Gift} gift
 */
function label(element, { child, gift }) {
  const { name, stars } = treasureIn(gift);
  const text = phrase("attic.gift", { name: nameOf(child), label: describe(name, stars) });
  return set(element, { "data-gift": name, [element.matches("img") ? "alt" : "aria-label"]: text });
}
