// The family: who plays, on which board and in which way, and the children who are not playing just now.

import { BOTS } from "../ui/characters.js";
import { FACTS, MOST_SEATS } from "../ui/facts.js";
import { listOf, oneOf, read, watch, write } from "./storage.js";

/** @import { Character } from "../ui/characters.js" */

const KEY = "1/setup";

/**
 * @param {any} seat
 * @returns {Character}
 */
function character(seat) {
  if (Object.hasOwn(BOTS, seat?.bot)) return { bot: seat.bot };
  const avatar = oneOf(seat?.avatar, FACTS.avatars, 0);
  return {
    id: typeof seat?.id === "string" ? seat.id : `child-${avatar}`,
    avatar,
    help: oneOf(seat?.help, FACTS.helps, undefined),
    nickname: typeof seat?.nickname === "string" ? seat.nickname : undefined,
  };
}

export function family() {
  const stored = read(KEY) ?? {};
  const chosen = listOf(stored.seats).slice(0, MOST_SEATS).map(character);
  const seats = chosen.some(({ bot }) => !bot) ? chosen : [character({}), { bot: "mirror" }];
  const sizes = FACTS.boards[seats.length - 1] ?? [];
  const wished = Number.isInteger(stored.size) ? stored.size : Infinity;
  return {
    seats,
    resting: listOf(stored.resting)
      .map(character)
      .filter(({ bot }) => !bot),
    /** The boards that suit so many players. */
    sizes,
    size: sizes.find((size) => size >= wished) ?? Math.max(...sizes),
    rules: oneOf(stored.rules, FACTS.ways, "classic"),
  };
}

/** Every child whom this device knows, playing or not. No two have one picture. */
export function children() {
  const { seats, resting } = family();
  return [...seats.filter(({ bot }) => !bot), ...resting];
}

/** @param {{size?: number, rules?: string}} changes */
export function chooseGame(changes) {
  write(KEY, { ...read(KEY), ...changes });
}

/**
 * A child who gives up her seat is remembered, if there is anything to remember.
 * @param {Character[]} seats
 * @param {Character[]} known
 */
export function seatFamily(seats, known = children()) {
  const isResting = (/** @type {Character} */ child) => !seats.some(({ id }) => id === child.id);
  const resting = known.filter((child) => isResting(child) && (child.nickname || child.help));
  write(KEY, { ...read(KEY), seats, resting });
}

/**
 * Keep a child's details, without changing who plays.
 * @param {Character} child
 */
export function rememberChild(child) {
  const seats = family().seats.map((seat) => (seat.id === child.id ? child : seat));
  seatFamily(seats, [...children().filter(({ id }) => id !== child.id), child]);
}

/**
 * If another child has taken her picture meanwhile, she keeps her old one, or gets a free one.
 * @param {Character} child
 * @returns {Character}
 */
export function withOwnPicture(child) {
  const known = children();
  const wishes = [child.avatar, known.find(({ id }) => id === child.id)?.avatar, ...FACTS.avatars];
  const isFree = (/** @type {number | undefined} */ wish) =>
    wish !== undefined && !known.some(({ id, avatar }) => avatar === wish && id !== child.id);
  return { ...child, avatar: wishes.find(isFree) ?? child.avatar };
}

/**
 * @param {number} avatar
 * @returns {Character}
 */
export function newChild(avatar) {
  return { id: Math.random().toString(36).slice(2), avatar };
}

/**
 * @param {() => void} listener Hears what other tabs change.
 * @param {AbortSignal} signal
 */
export function watchFamily(listener, signal) {
  watch(KEY, listener, signal);
}
