// Each child's attic. She has a key of her own, so that no tab can overwrite another child's.

import { BOTS } from "../ui/characters.js";
import { listOf, read, watch, write } from "./storage.js";

/**
 * @typedef {[x: number, y: number]} Spot In hundredths of the room's width and height.
 *
 * @typedef {object} Attic
 * @property {number} gifts One for each finished game. They come in the same order for everyone.
 * @property {string[]} friends The opponents that she has beaten, in the order they came.
 * @property {Record<string, Spot>} spots Where she has put things. What she moved last is last, and lies on top.
 */

const KEY = "1/attic/";
/** A tab can show an old result again, so this many games are known by name. */
const MOST_COUNTED = 300;

/** @param {any} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && value >= 0;
}

/** @param {any} value */
export function isSpot(value) {
  return listOf(value).length === 2 && listOf(value).every((it) => typeof it === "number" && it >= 0 && it <= 100);
}

/** @param {any} value */
export function isFriend(value) {
  return typeof value === "string" && Object.hasOwn(BOTS, value);
}

/**
 * @param {string | undefined} id
 * @returns {Attic}
 */
export function atticOf(id) {
  const { gifts, friends, spots } = read(KEY + id) ?? {};
  return {
    gifts: isCount(gifts) ? gifts : 0,
    friends: listOf(friends).filter(isFriend),
    spots: Object.fromEntries(Object.entries(spots ?? {}).filter(([, spot]) => isSpot(spot))),
  };
}

/**
 * @param {string} id
 * @param {object} changes
 */
function change(id, changes) {
  return write(KEY + id, { ...read(KEY + id), ...changes });
}

/**
 * Give her what a game has earned, unless she has had it.
 * @param {string} id
 * @param {string} game What tells it from every other game.
 * @param {string[]} beaten
 * @returns {number} Which of her gifts came from that game, counting from 0.
 */
export function give(id, game, beaten) {
  const { gifts, friends } = atticOf(id);
  const counted = listOf(read(KEY + id)?.counted);
  const earlier = counted.find((entry) => entry?.game === game && isCount(entry.gift));
  if (earlier) return earlier.gift;
  change(id, {
    gifts: gifts + 1,
    friends: [...new Set([...friends, ...beaten])],
    counted: [...counted, { game, gift: gifts }].slice(-MOST_COUNTED),
  });
  return gifts;
}

/**
 * @param {string} id
 * @param {string} name A treasure's or a friend's.
 * @param {Spot | undefined} spot None is its own place.
 */
export function putDown(id, name, spot) {
  const { [name]: _, ...others } = atticOf(id).spots;
  change(id, { spots: { ...others, [name]: spot } });
}

/**
 * She is looking at her attic.
 * @param {string} id
 * @returns {{gifts: number, friends: number}} How many she had when she last looked.
 */
export function noteLook(id) {
  const { gifts = 0, friends = 0 } = read(KEY + id)?.seen ?? {};
  const now = atticOf(id);
  if (now.gifts !== gifts || now.friends.length !== friends) {
    change(id, { seen: { gifts: now.gifts, friends: now.friends.length } });
  }
  return { gifts, friends };
}

/**
 * Add what a saved attic has and hers lacks.
 * @param {string} id
 * @param {Attic} saved
 * @returns {boolean} Whether it will outlast the page.
 */
export function restoreAttic(id, saved) {
  const { gifts, friends, spots } = atticOf(id);
  return change(id, {
    gifts: Math.max(gifts, saved.gifts),
    friends: [...new Set([...friends, ...saved.friends])],
    spots: { ...saved.spots, ...spots },
  });
}

/** @param {string} id */
export function eraseAttic(id) {
  write(KEY + id, null);
}

/**
 * @param {() => void} listener Hears what other tabs change.
 * @param {AbortSignal} signal
 */
export function watchAttics(listener, signal) {
  watch(KEY, listener, signal);
}
