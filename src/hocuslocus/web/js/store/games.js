// The games that this device can go back to. Each has a key of its own, so that no tab can overwrite another's.

import { children } from "./family.js";
import { keysFrom, listOf, read, watch, write } from "./storage.js";

/** @import { Character } from "../ui/characters.js" */
/**
 * @typedef {object} KeptGame A place in a room.
 * @property {string} room
 * @property {string} token
 * @property {number} at The last entry that was shown in full.
 * @property {Character[]} people Those whom this device brought, seated or not, with their pictures in the room.
 * @property {Record<string, string | undefined>} [aliases] This device's nicknames for the others, by seat key.
 * @property {boolean} [isSeated] The room has given them their pictures.
 * @property {string} [code] The one that opened the room to this device.
 * @property {string} [lastCode] The latest that the room gave out.
 * @property {string} [stop] The stop of the journey that it is played at.
 * @property {number} [time] When it was last played.
 * @property {Glance} [glance]
 *
 * @typedef {object} Glance Enough to draw a game small, and to know how much it would be missed.
 * @property {(string | null)[]} table Empty in a lobby.
 * @property {Character[]} seats
 * @property {string} [rules]
 * @property {boolean} isShared It is a family's room: another device has a place in it.
 * @property {boolean} [isInviting] This device is its host, and its code is open.
 * @property {boolean} isBegun Somebody has rolled.
 * @property {boolean} [isOver] Its result has been seen.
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

/**
 * @param {string} room
 * @returns {KeptGame | undefined}
 */
export function keptGame(room) {
  const game = read(KEY + room);
  return isGame(game) ? game : undefined;
}

/** @param {string} code */
export function gameWithCode(code) {
  return keptGames().find((game) => game.code === code || game.lastCode === code);
}

/** The latest room to which this device has an invitation out. */
export function openInvitation() {
  return keptGames().find(({ glance }) => glance?.isInviting);
}

/** @param {KeptGame} game */
export function isFamilyRoom({ glance, code }) {
  return glance?.isShared ?? Boolean(code);
}

/**
 * How much a game of one's own would be missed: not begun or seen to its end, waiting for a guest, or under way.
 * @param {KeptGame} game
 */
function worth({ glance }) {
  if (glance?.isOver) return 0;
  return !glance || glance.isBegun ? 2 : glance.isInviting ? 1 : 0;
}

/**
 * The latest family rooms, and in the places that are left the games that would be missed most. One place always is.
 * @param {KeptGame[]} games The latest first.
 */
function dearest(games) {
  const rooms = games.filter(isFamilyRoom).slice(0, MOST_KEPT);
  const own = games.filter((game) => !isFamilyRoom(game)).sort((one, other) => worth(other) - worth(one));
  const staying = [...rooms, ...own.slice(0, Math.max(MOST_KEPT - rooms.length, 1))];
  return games.filter((game) => staying.includes(game));
}

/**
 * When too many are kept, the one that would be missed least goes, but never this one: so a stray tap on Play
 * pushes out no real game.
 * @param {KeptGame} game
 */
export function keepGame(game) {
  const others = keptGames().filter(({ room }) => room !== game.room);
  // Later than all the others, even if the clock has been put back.
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  const isSaved = write(KEY + game.room, { ...game, time });
  // A ticket that has not been used yet may turn out to be no place at all.
  if (!game.glance) return isSaved;
  // Someone may have answered an invitation since this device last looked.
  const staying = [...dearest([game, ...others]), openInvitation()];
  for (const other of others) if (!staying.some((one) => one?.room === other.room)) forgetGame(other);
  return isSaved;
}

/** The games to show at home. */
export function gamesToContinue() {
  return dearest(keptGames());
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
    ? Object.entries(names).map(([avatar, name]) => ({ avatar: Number(avatar), name }))
    : listOf(session.nicknames).map((name) => ({ avatar: undefined, name }));
  const people = named.map(({ avatar, name }) => {
    const nickname = typeof name === "string" ? name : undefined;
    const child = children().find((child) => (nickname ? child.nickname === nickname : child.avatar === avatar));
    return { id: child?.id, avatar, nickname };
  });
  return { room, token, at, code, people, isSeated: Boolean(names) };
}
