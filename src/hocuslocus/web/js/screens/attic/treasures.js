// The treasures, in the order in which they come. Stored attics only count them, so a new one goes at the end.

/** @import { Effect } from "../../audio/effects.js" */
/** @typedef {[instrument: Effect, seconds: number, ...notes: (number | null)[]]} Tune As `playTune` takes one. */

const _ = null;

/** @type {Record<string, Tune[]>} What each plays while it does its trick, which is in its picture. */
export const TUNES = {
  teddy: [["squeak", 0.3, 7, 10, _, 7, 12]],
  "jack-in-the-box": [
    ["boing", 0.2, 12],
    ["giggle", 0.5, _, 16],
  ],
  lantern: [["chime", 0.45, 12, 19]],
  egg: [
    ["woodblock", 0.18, 19, 21, 24],
    ["chirp", 0.32, _, _, 12, _, 15],
  ],
  unicorn: [
    ["woodblock", 0.165, 17, 12, 17, 12, 17, 12, 17, 12],
    ["twinkle", 1.2, _, 12],
  ],
  rocket: [
    ["whoosh", 1.1, 7, 3],
    ["whistle", 0.4, _, 12],
  ],
  "music-box": [["celesta", 0.22, 24, 28, 31, 28, 29, 26, 23, 24]],
  goldfish: [
    ["pop", 0.16, 12, 16, 19],
    ["splash", 1.4, _, 12],
  ],
  bat: [
    ["squeak", 0.2, 22, 24, _, _, _, 24, 22],
    ["whoosh", 0.3, _, 19],
  ],
  train: [
    ["toot", 0.35, 12, 12],
    ["rattle", 0.3, _, _, 7, 7, 7, 7],
  ],
  flower: [["pluck", 0.1, 12, 14, 16, 19, 21, 24, 26, 28]],
  robot: [
    ["xylophone", 0.25, 7, 19, 7, 19, 10, 22, 24],
    ["pop", 0.25, 5, _, 5, _, 5, _, 5],
  ],
  cloud: [
    ["pop", 0.12, 24, 19, 22, 17, 24],
    ["harp", 0.8, _, 12],
  ],
  ghost: [["flute", 0.25, 19, 16, 12, _, 24, 19]],
  drum: [["drum", 0.25, 12, 9, 12, _, 12, 9, 7]],
  teapot: [
    ["whistle", 0.2, 17],
    ["pop", 0.1, _, _, _, _, _, _, 7, 9, 11, 12, 14, 16, 17],
  ],
  pumpkin: [
    ["pizzicato", 0.2, 0, 7, 12, 15, 19, 15, 12],
    ["pop", 0.3, _, 7],
  ],
  spider: [
    ["boing", 0.65, 19, 22],
    ["pizzicato", 0.1, 24, 22, 20, 19, 17],
  ],
  duck: [
    ["squeak", 0.4, 2, _, 2, 4],
    ["splash", 0.4, _, 17],
  ],
  "crystal-ball": [["chime", 0.6, 7, 11, 14]],
  cake: [
    ["whoosh", 0.2, 22],
    ["celesta", 0.28, _, _, _, 19, 23, 26, 31],
  ],
  balloon: [
    ["whoosh", 0.5, 3, 5],
    ["flute", 0.4, _, 12, 16, 19],
  ],
  mouse: [["squeak", 0.28, 24, _, _, 21, 24, 26]],
  xylophone: [["xylophone", 0.25, _, 12, 14, 16, 17, 19, 21]],
  moon: [["kalimba", 0.3, 16, 19, 21, 19, 16, 12]],
  broom: [["broom", 0.9, 12, 15]],
  toadstool: [
    ["woodblock", 0.14, 7, 7],
    ["giggle", 0.6, _, 7],
  ],
  "snow-globe": [
    ["rattle", 0.2, 17],
    ["celesta", 0.16, _, _, _, 31, 28, 26, 24, 21, 19],
  ],
  bell: [["bell", 0.33, _, 19, 16, 19, 16]],
  "spinning-top": [["kalimba", 0.11, 24, 19, 24, 19, 23, 18, 21, 16, 19, _, 14, _, 12]],
  trumpet: [["trumpet", 0.22, 7, 12, 16, 19, _, 16, 19]],
  wand: [
    ["twinkle", 0.7, 12, 17],
    ["whoosh", 0.35, _, 21],
  ],
};

export const TREASURES = Object.keys(TUNES);

/**
 * Once she has them all, each game gives one of them a star, in the same order.
 * @param {number} gift Counting from 0.
 */
export function treasureIn(gift) {
  return { name: TREASURES[gift % TREASURES.length] ?? "", stars: Math.floor(gift / TREASURES.length) };
}

/**
 * @param {string} name
 * @param {number} gifts
 * @returns {number} How many stars it has, or -1 if she has not got it yet.
 */
export function starsOf(name, gifts) {
  return Math.floor((gifts - 1 - TREASURES.indexOf(name)) / TREASURES.length);
}
