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
 * @property {string} [stop] The stop of the journey that it is played at.
 * @property {number} [time] When it was last played.
 * @property {Glance} [glance]
 *
 * @typedef {object} Glance Enough to draw a game small, and to know how much it would be missed.
 * @property {(string | null)[]} table Empty in a lobby.
 * @property {Character[]} seats
 * @property {boolean} isShared
 * @property {boolean} isBegun Somebody has rolled.
 * @property {boolean} [isOver] Its result has been seen, and it is kept only for a rematch.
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
 * How much a game would be missed: not begun, finished, unfinished, or unfinished and shared.
 * @param {KeptGame} game
 */
function worth({ glance, code }) {
  if (!glance) return code ? 3 : 2;
  if (glance.isOver) return 1;
  return glance.isShared ? 3 : glance.isBegun ? 2 : 0;
}

/**
 * Those that would be missed most, and of equals the latest.
 * @param {KeptGame[]} games
 * @param {number} count
 */
function dearest(games, count) {
  return [...games].sort((one, other) => worth(other) - worth(one)).slice(0, count);
}

/**
 * When too many are kept, the one that would be missed least goes.
 * @param {KeptGame} game
 */
export function keepGame(game) {
  const others = keptGames().filter(({ room }) => room !== game.room);
  // Later than all the others, even if the clock has been put back.
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  const isSaved = write(KEY + game.room, { ...game, time });
  // A stray tap on Play must not push out a real game, so there is room for one more that is not under way.
  const staying = dearest(others, MOST_KEPT);
  const last = staying[MOST_KEPT - 1];
  if (last && worth(game) >= Math.min(worth(last), 2)) staying.pop();
  for (const other of others) if (!staying.includes(other)) forgetGame(other);
  return isSaved;
}

/** The games to show at home: all, but for that one more. */
export function gamesToContinue() {
  const games = keptGames();
  const shown = dearest(games, MOST_KEPT);
  return games.filter((game) => shown.includes(game));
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
