// Choosing the board and the way to play.

import { narrate } from "../../audio/narrator.js";
import { captionedOption, picker } from "../../ui/controls.js";
import { art, el, fill } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { phrase } from "../../ui/words.js";
import { tinyBoard } from "./tiny-board.js";

/**
 * The parts of a `.game` panel.
 * @param {{sizes: number[], size: number, rules: string}} game
 * @param {(change: {size: number} | {rules: string}) => void} onPick
 */
export function gameChoice({ sizes, size, rules }, onPick) {
  const boards = sizes.map((size) => ({
    value: size,
    label: phrase("home.size", { size }),
    content: [boardPicture(size)],
  }));
  const ways = FACTS.ways.map((way) => captionedOption(way, art(`rule-${way}`), `rules.${way}`));
  const about = el("p", "about small", phrase(`rules.${rules}.about`));
  const pickWay = (/** @type {string} */ rules) => {
    fill(about, phrase(`rules.${rules}.about`));
    narrate(`rules.${rules}.about`);
    onPick({ rules });
  };
  return [
    picker(phrase("home.board"), boards, size, (size) => onPick({ size })),
    el("div", "ways", picker(phrase("home.rules"), ways, rules, pickWay)),
    about,
  ];
}

/**
 * @param {number} size
 * @param {number} [across] How many cards would fill the picture.
 */
export function boardPicture(size, across) {
  const place = (/** @type {number} */ slot) => (slot + Math.floor(slot / size) * (size === 5 ? 2 : 1)) % size;
  const table = Array.from({ length: size * size }, (_, slot) => FACTS.places[place(slot)] ?? null);
  return tinyBoard(table, across);
}
