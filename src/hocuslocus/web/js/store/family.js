// The family: who plays, on which board and in which way, and the children who are not playing just now.

import { BOTS } from "../ui/characters.js";
import { FACTS, MOST_SEATS } from "../ui/facts.js";
import { listOf, oneOf, read, watch, write } from "./storage.js";

/** @import { Character } from "../ui/characters.js" */
/** @typedef {Character & {id: string, avatar: number}} Child One of the family. Her id stays, whatever else changes. */

export const NICKNAME_LENGTH = 16;
const KEY = "1/setup";

/** @param {Character} person */
export function isGrownUp({ avatar = 0 }) {
  return FACTS.grownUps.includes(avatar);
}

/**
 * The firefly is on for a new child, and off for a grown-up.
 * @param {Character} person
 */
export function usualHelp(person) {
  return isGrownUp(person) ? undefined : "auto";
}

/**
 * A child who was stored with no id is known by the picture that she had then. Any change to the seats stores that id.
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
  const seats = chosen.some(({ bot }) => !bot) ? chosen : [character({ help: usualHelp({}) }), { bot: "mirror" }];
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
  return /** @type {Child[]} */ ([...seats.filter(({ bot }) => !bot), ...resting]);
}

/** @param {{size?: number, rules?: string}} changes */
export function chooseGame(changes) {
  write(KEY, { ...read(KEY), ...changes });
}

/** @returns {string[]} The ids of all who have played, the latest first. */
export function playedIds() {
  return listOf(read(KEY)?.played);
}

/** The child who played last, or else the first in the seats. A grown-up only if there is no child. */
export function lastChild() {
  const known = children();
  const people = [...playedIds().flatMap((id) => known.filter((child) => child.id === id)), ...known];
  return /** @type {Child} */ (people.find((one) => playedIds().includes(one.id) || !isGrownUp(one)) ?? people[0]);
}

/**
 * From now on these are remembered, with a seat or without, and one of them is the child who played last.
 * @param {Character[]} people
 * @returns {Child[]} Each as the family knows her.
 */
export function notePlayed(people) {
  const known = children();
  const ours = people.map(({ id, avatar = 0, help, nickname }) => {
    // A game that was kept in format 1 may know a child by her picture alone.
    const child = known.find((child) => (id ? child.id === id : child.avatar === avatar));
    if (child) return child;
    const stranger = withOwnPicture({ id: id ?? newChild(avatar).id, avatar, help, nickname }, known);
    known.push(stranger);
    return stranger;
  });
  const ids = ours.map(({ id }) => id);
  const before = playedIds();
  // Of those who played together, whoever was last before stays so.
  const last = before.slice(0, 1).filter((id) => ids.includes(id));
  rememberFamily(family().seats, known, [...last, ...ids, ...before]);
  return ours;
}

/**
 * Whether she has played, or has been brought from another device, and so may have an attic and a journey.
 * @param {Character} person
 */
export function hasPlayed({ id = "" }) {
  return playedIds().includes(id);
}

/**
 * @param {Character[]} seats
 * @param {Character[]} known
 * @param {string[]} played Ids, the latest first.
 */
export function rememberFamily(seats, known, played) {
  write(KEY, { tag: randomName(), ...read(KEY), played: [...new Set(played)] });
  seatFamily(seats, known);
}

/**
 * An id that is hers on any device. Every device's first child is `child-0`, so such an id takes the device's tag.
 * @param {Child} child
 */
export function idAbroad({ id }) {
  return id.startsWith("child-") ? `${read(KEY)?.tag}-${id}` : id;
}

function randomName() {
  return Math.random().toString(36).slice(2);
}

/**
 * She has never played. If she has no seat, she is forgotten altogether.
 * @param {string} id
 */
export function forgetPast(id) {
  write(KEY, { ...read(KEY), played: playedIds().filter((other) => other !== id) });
  seatFamily(
    family().seats,
    children().filter((child) => child.id !== id),
  );
}

/**
 * A child who gives up her seat is remembered, if there is anything to remember.
 * @param {Character[]} seats
 * @param {Character[]} known
 */
export function seatFamily(seats, known = children()) {
  const isResting = (/** @type {Character} */ child) => !seats.some(({ id }) => id === child.id);
  const resting = known.filter(
    (child) => isResting(child) && (hasPlayed(child) || child.nickname || child.help !== usualHelp(child)),
  );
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
 * @template {Character} C
 * @param {C} child
 * @returns {C}
 */
export function withOwnPicture(child, known = children()) {
  const wishes = [child.avatar, known.find(({ id }) => id === child.id)?.avatar, ...FACTS.avatars];
  const isFree = (/** @type {number | undefined} */ wish) =>
    wish !== undefined && !known.some(({ id, avatar }) => avatar === wish && id !== child.id);
  return { ...child, avatar: wishes.find(isFree) ?? child.avatar };
}

/**
 * @param {number} avatar
 * @returns {Child}
 */
export function newChild(avatar) {
  return { id: randomName(), avatar, help: usualHelp({ avatar }) };
}

/**
 * @param {() => void} listener Hears what other tabs change.
 * @param {AbortSignal} signal
 */
export function watchFamily(listener, signal) {
  watch(KEY, listener, signal);
}
