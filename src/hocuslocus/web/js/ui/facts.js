// What the engine says of the game, so that the page need know no rules. See rooms/facts.py.

/**
 * @typedef {object} Facts
 * @property {string[]} objects
 * @property {string[]} places
 * @property {string[]} ways
 * @property {string[]} stealing
 * @property {string[]} helps
 * @property {string[]} cheers
 * @property {number[]} avatars
 * @property {number[]} grownUps
 * @property {number[][]} boards The sizes on offer to one player, to two, and so on.
 * @property {unknown} journey
 */

/** @type {Facts} */
export const FACTS = JSON.parse(document.documentElement.dataset.facts ?? "{}");

export const MOST_SEATS = FACTS.boards.length;
