// Sentences about players and cards, in words that are right and polite whatever a player is called.

import { cardName, pictureName, pictures } from "./cards.js";
import { nameOf, nameTag } from "./characters.js";
import { fill } from "./dom.js";
import { isInFont } from "./font.js";
import { hasPhrase, phrase } from "./words.js";

/** @import { Character } from "./characters.js" */
/**
 * @typedef {object} About What a sentence is about.
 * @property {Character} [who] Fills `{name}`, and `{call}`, which addresses her.
 * @property {Character} [other] Fills `{other}`.
 * @property {string} [card] Fills `{card}`, `{object}` and `{where}`. Either half may be a joker.
 * @property {number} [count]
 */

/**
 * Whether a name is an elder's or a relation's, in a language that speaks of them in other words.
 * @param {Character} character
 */
function standingOf(character) {
  const name = nameOf(character);
  const fits = (/** @type {string} */ key) => hasPhrase(key) && new RegExp(phrase(key), "i").test(name);
  return ["elder", "kin"].find((standing) => fits(`name@${standing}`));
}

/**
 * Korean speaks of 지훈 as 지훈이 and calls him 지훈아, but an uncle stays 삼촌.
 * @param {Character} character
 */
function formsOf(character) {
  const name = nameOf(character);
  if (standingOf(character)) return { name, call: name };
  return { name: character.bot ? name : phrase("name.child", { name }), call: phrase("name.call", { name }) };
}

/**
 * A message, or its variant `KEY@elder` or `KEY@kin` if it is about such a person.
 * @param {string} key
 * @param {About} about
 */
export function sentence(key, { who, other, card, count = 0 } = {}) {
  const variant = `${key}@${who && standingOf(who)}`;
  const { object, place } = pictures(card ?? "*@*");
  return phrase(hasPhrase(variant) ? variant : key, {
    ...(who && formsOf(who)),
    ...(other && { other: formsOf(other).name }),
    ...(card && { card: cardName(card), object: pictureName(object), where: phrase(`in.${place}`) }),
    count,
  });
}

/**
 * Write a sentence into an element, with each name whole in one font.
 * @template {Element} E
 * @param {E} element
 * @param {string} key
 * @param {About} about
 */
export function writeSentence(element, key, about = {}) {
  /** @type {(string | Node)[]} */
  let parts = [sentence(key, about)];
  for (const character of [about.who, about.other]) {
    if (!character?.nickname || isInFont(character.nickname)) continue;
    const around = (/** @type {string} */ text) =>
      text.split(nameOf(character)).flatMap((part, index) => (index ? [nameTag(character, ""), part] : [part]));
    parts = parts.flatMap(
      /** @returns {(string | Node)[]} */ (part) => (typeof part === "string" ? around(part) : [part]),
    );
  }
  return fill(element, ...parts);
}
