// Each child's fewest misses when playing alone, by board and way to play.

import { read, write } from "./storage.js";

const KEY = "1/best/";

/**
 * Note a game that a child has finished alone.
 * @param {string} id
 * @param {{size: number, rules: string}} board
 * @param {number} misses
 * @returns {number} Her best there, this game included.
 */
export function noteMisses(id, { size, rules }, misses) {
  const [bests, board] = [read(KEY + id), `${size} ${rules}`];
  const before = bests?.[board];
  if (Number.isInteger(before) && before >= 0 && before <= misses) return before;
  write(KEY + id, { ...bests, [board]: misses });
  return misses;
}

/** @param {string} id */
export function forgetBests(id) {
  write(KEY + id, null);
}
