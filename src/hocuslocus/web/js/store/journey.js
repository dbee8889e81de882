// Each child's place on the journey. She has a key of her own, so that no tab can overwrite another child's.

import { FACTS } from "../ui/facts.js";
import { listOf, read, watch, write } from "./storage.js";

/**
 * @typedef {object} Progress
 * @property {string} stop The one that she plays next.
 * @property {string[]} stays The stops at which she has stayed for one more game.
 * @property {boolean} isDone She has won at the last stop.
 *
 * @typedef {{isWon: boolean, cards: number, misses: number}} Result Of one game, for her.
 */

const KEY = "1/journey/";
/** A game can be shown again for as long as a tab holds it, but only the latest are of her own stop. */
const MOST_COUNTED = 50;

export const STOPS = FACTS.journey.stops;

/** @param {string | undefined} name */
export function stopNamed(name) {
  return STOPS.find((stop) => stop.name === name);
}

/**
 * @param {any} value
 * @returns {value is Progress}
 */
export function isProgress(value) {
  const areStays = Array.isArray(value?.stays) && value.stays.length <= STOPS.length && value.stays.every(stopNamed);
  return areStays && Boolean(stopNamed(value.stop)) && typeof value.isDone === "boolean";
}

/**
 * @param {string | undefined} id
 * @returns {Progress}
 */
export function progressOf(id) {
  const stored = read(KEY + id);
  const { stop, stays, isDone } = isProgress(stored) ? stored : { stop: STOPS[0].name, stays: [], isDone: false };
  return { stop, stays, isDone };
}

/**
 * How many stops are behind her.
 * @param {Progress} progress
 */
export function stopsPassed({ stop, isDone }) {
  return isDone ? STOPS.length : STOPS.findIndex(({ name }) => name === stop);
}

/**
 * Where a game at her own stop leaves her. harness/journey.py walks its model children by the same rule.
 * @param {Progress} progress
 * @param {Result} result
 * @returns {Progress}
 */
export function after(progress, { isWon, cards, misses }) {
  const { stop, stays } = progress;
  if (stopNamed(stop)?.must_win && !isWon) return progress;
  const wasHard = !isWon && misses > cards;
  if (wasHard && !stays.includes(stop) && stays.length < FACTS.journey.most_stays) {
    return { ...progress, stays: [...stays, stop] };
  }
  const next = STOPS[stopsPassed(progress) + 1];
  return { stop: next?.name ?? stop, stays, isDone: !next };
}

/**
 * Only a game at her own stop moves her, and only the first time that its result is seen.
 * @param {string} id
 * @param {string} stop
 * @param {string} game What tells it from every other game.
 * @param {Result} result
 */
export function countGame(id, stop, game, result) {
  const progress = progressOf(id);
  const counted = listOf(read(KEY + id)?.counted);
  if (counted.includes(game)) return;
  const now = stop === progress.stop ? after(progress, result) : progress;
  write(KEY + id, { ...now, counted: [...counted, game].slice(-MOST_COUNTED) });
}

/**
 * @param {string} id
 * @param {string} stop
 */
export function startAt(id, stop) {
  write(KEY + id, { ...read(KEY + id), stop, stays: [], isDone: false });
}

/**
 * Take a place from a saved file, unless she is further on here.
 * @param {string} id
 * @param {Progress} saved
 * @returns {boolean} Whether it will outlast the page.
 */
export function restoreProgress(id, { stop, stays, isDone }) {
  const isFurther = stopsPassed({ stop, stays, isDone }) > stopsPassed(progressOf(id));
  return !isFurther || write(KEY + id, { ...read(KEY + id), stop, stays, isDone });
}

/** @param {string} id */
export function eraseProgress(id) {
  write(KEY + id, null);
}

/**
 * @param {() => void} listener Hears what other tabs change.
 * @param {AbortSignal} signal
 */
export function watchJourneys(listener, signal) {
  watch(KEY, listener, signal);
}
