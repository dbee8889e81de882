// Choosing a face in a room, where others may have taken one's own.

import { children, isGrownUp, newChild } from "../../store/family.js";
import { nameOf, nameTag, portrait } from "../../ui/characters.js";

/** @import { Character } from "../../ui/characters.js" */

/**
 * Who of this device would wear each free face. Each has her own if it is free, or else borrows the first that suits.
 * The rest are for `chooser` if they suit her, and otherwise for somebody new.
 * @param {number[]} free
 * @param {Character[]} seated Those of this device who need no face.
 * @param {Character} [chooser]
 * @returns {Character[]}
 */
export function wearersOf(free, seated, chooser) {
  const waiting = children().filter((child) => !seated.some(({ id }) => id === child.id));
  const faceless = waiting.filter(({ avatar }) => !free.includes(avatar));
  return free.map((avatar) => {
    const suits = (/** @type {Character} */ person) => isGrownUp(person) === isGrownUp({ avatar });
    const owner = waiting.find((child) => child.avatar === avatar);
    const borrower = owner ? -1 : faceless.findIndex(suits);
    const known = borrower < 0 ? owner : faceless.splice(borrower, 1)[0];
    const other = chooser && suits(chooser) ? chooser : newChild(avatar);
    return { ...(known ?? other), avatar, isYou: false };
  });
}

/**
 * A picker's options. A nickname stands under the first face that its owner could wear.
 * @param {Character[]} wearers
 */
export function faceOptions(wearers) {
  return wearers.map((wearer) => {
    const { id, avatar = 0, nickname } = wearer;
    const hers = wearers.filter((other) => other.id === id);
    const usual = hers.find((other) => other.avatar === children().find((child) => child.id === id)?.avatar);
    const isNamed = Boolean(nickname) && (usual ?? hers[0]) === wearer;
    const content = [portrait({ avatar }), isNamed && nameTag(wearer)];
    return { value: avatar, label: nameOf(isNamed ? wearer : { avatar }), content };
  });
}
