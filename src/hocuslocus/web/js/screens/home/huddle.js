import { portrait } from "../../ui/characters.js";
import { el } from "../../ui/dom.js";

/** @import { Character } from "../../ui/characters.js" */

/**
 * Faces, shoulder to shoulder.
 * @param {Character[]} characters
 */
export function huddle(characters) {
  const faces = el("span", "huddle", ...characters.map(portrait));
  faces.style.setProperty("--faces", String(characters.length));
  return faces;
}
