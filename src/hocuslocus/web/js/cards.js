// The pictures on the cards and dice, and how to name them.

import { say } from "./words.js";

export const OBJECTS = ["owl", "hat", "book", "elixir", "charm"];
export const PLACES = ["bed", "clock", "chest", "fireplace", "tripod"];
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
  if (picture === JOKER) return say("joker");
  return say(OBJECTS.includes(picture) ? `object.${picture}` : `place.${picture}`);
}

/** @param {string} card */
export function cardName(card) {
  const { object, place } = pictures(card);
  return say("card", { object: pictureName(object), where: say(`in.${place}`) });
}
