// The games that this device can go back to. Each has a key of its own, so that no tab can overwrite another's.

import { children } from "./family.js";
import { keysFrom, listOf, read, watch, write } from "./storage.js";

/** @import { Character } from "../ui/characters.js" */
/**
 * @typedef {object} KeptGame A place in a room.
 * @property {string} room
 * @property {string} token
 * @property {number} at The last entry that was shown in full.
 * @property {Character[]} people Those whom this device brought, with the pictures that the room gave them.
 * @property {boolean} [isSeated] The room has given them their pictures.
 * @property {string} [code] The one that opened the room to this device.
 * @property {number} [time] When it was last played.
 * @property {Glance} [glance]
 *
 * @typedef {object} Glance Enough to draw a game small, and to know how much it would be missed.
 * @property {(string | null)[]} table Empty in a lobby.
 * @property {Character[]} seats
 * @property {boolean} isShared
 * @property {boolean} isBegun Somebody has rolled.
 */

export const MOST_KEPT = 6;
const KEY = "2/game/";
const OLD_KEY = "1/session";

/** @param {any} value */
function isTicket(value) {
  return typeof value?.room === "string" && typeof value.token === "string" && Number.isInteger(value.at);
}

/** @param {any} value */
function isGame(value) {
  const isCast = (/** @type {any} */ list) => Array.isArray(list) && list.every((one) => one instanceof Object);
  const isDrawable = !value?.glance || (Array.isArray(value.glance.table) && isCast(value.glance.seats));
  return isTicket(value) && isCast(value.people) && isDrawable;
}

/** @returns {KeptGame[]} The latest first. */
export function keptGames() {
  const games = keysFrom(KEY).map(read).filter(isGame);
  return games.sort((one, other) => (other.time ?? 0) - (one.time ?? 0));
}

/** @param {string} code */
export function gameWithCode(code) {
  return keptGames().find((game) => game.code === code);
}

/**
 * When too many are kept, the first to go is one that was never begun, then the oldest, and a shared one last.
 * @param {KeptGame} game
 */
export function keepGame(game) {
  const others = keptGames().filter(({ room }) => room !== game.room);
  // Later than all the others, even if the clock has been put back.
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  const isSaved = write(KEY + game.room, { ...game, time });
  const worth = (/** @type {KeptGame} */ { glance, code }) =>
    (glance ? glance.isShared : code) ? 2 : Number(glance?.isBegun ?? true);
  // A stray tap on Play must not push out a real game, so there is room for one more until it is begun.
  const room = worth(game) === 0 && others.every(worth) ? MOST_KEPT : MOST_KEPT - 1;
  for (const spare of others.sort((one, other) => worth(other) - worth(one)).slice(room)) forgetGame(spare);
  return isSaved;
}

/** The games to show at home: all, but for that one more. */
export function gamesToContinue() {
  const games = keptGames();
  return games.length > MOST_KEPT ? games.filter(({ glance }) => !glance || glance.isBegun || glance.isShared) : games;
}

/** @param {{room: string}} game */
export function forgetGame({ room }) {
  write(KEY + room, null);
}

/**
 * @param {() => void} listener Hears what other tabs keep.
 * @param {AbortSignal} signal
 */
export function watchGames(listener, signal) {
  watch(KEY, listener, signal);
}

/**
 * Format 1 kept one game in storage, and one in each tab's history. Keep both, and return the tab's.
 * @param {unknown} inTab
 */
export function rescueOldGames(inTab) {
  const stored = read(OLD_KEY);
  const game = stored?.over ? undefined : fromFormat1(stored);
  if (game && (read(KEY + game.room) || keepGame(game))) write(OLD_KEY, null);
  return fromFormat1(inTab);
}

/**
 * @param {any} session
 * @returns {KeptGame | undefined}
 */
function fromFormat1(session) {
  if (!isTicket(session)) return;
  const { room, token, at, code, names } = session;
  const named = names
    ? Object.entries(names).map(([avatar, nickname]) => ({ avatar: Number(avatar), nickname: String(nickname) }))
    : listOf(session.nicknames).map((nickname) => ({ avatar: undefined, nickname: String(nickname) }));
  const people = named.map(({ avatar, nickname }) => {
    const child = children().find((child) => (nickname ? child.nickname === nickname : child.avatar === avatar));
    return { id: child?.id, avatar, nickname };
  });
  return { room, token, at, code, people, isSeated: Boolean(names) };
}
