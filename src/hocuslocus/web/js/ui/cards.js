// The pictures on the cards and dice, and how to name them.

import { el, tile } from "./dom.js";
import { FACTS } from "./facts.js";
import { phrase } from "./words.js";

export const JOKER = "joker";

/**
 * The two pictures of a card or a roll, such as `owl@bed` or `owl@*`.
 * @param {string} notation
 */
export function pictures(notation) {
  const [object = JOKER, place = JOKER] = notation.replaceAll("*", JOKER).split("@");
  return { object, place };
}

/** @param {string} picture */
export function pictureName(picture) {
  if (picture === JOKER) return phrase("joker");
  return phrase(FACTS.objects.includes(picture) ? `object.${picture}` : `place.${picture}`);
}

/** @param {string} card */
export function cardName(card) {
  const { object, place } = pictures(card);
  return phrase("card", { object: pictureName(object), where: phrase(`in.${place}`) });
}

/**
 * Both sides of one card: the object in front of its hiding place.
 * @param {string} card
 */
export function bothSides(card, className = "") {
  const { object, place } = pictures(card);
  return el("span", `both-sides ${className}`.trim(), tile(place, "where"), tile(object, "what"));
}
