// What this browser remembers. The format's version is in each key, so that no release overwrites
// what another cannot read. With storage blocked, everything lasts until the page closes.

import { AVATARS, BOTS, SEATS } from "./characters.js";

/** @import { Character } from "./characters.js" */
/**
 * @typedef {object} Session A place in a room.
 * @property {string} room
 * @property {string} token
 * @property {number} at The last entry that was shown in full.
 * @property {string[]} nicknames Of the people that this device brought, in order.
 * @property {Record<string, string>} [names] The same by avatar, once the room has seated them.
 * @property {boolean} [over] The game has ended, and there is no other device to begin the next.
 * @property {string} [code] The one that it joined with.
 */

export const RULES = ["classic", "easy-steal", "no-steal", "together"];
export const PACES = ["slow", "normal", "fast", "tap"];
export const HELPS = ["nudge", "show", "auto"];

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any}
 */
function read(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(`hocus-locus/1/${name}`) ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function write(name, value) {
  try {
    localStorage.setItem(`hocus-locus/1/${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * @template T
 * @param {any} value
 * @param {T[]} allowed
 * @param {T} otherwise
 * @returns {T}
 */
function oneOf(value, allowed, otherwise) {
  return allowed.includes(value) ? value : otherwise;
}

const stored = read("settings") ?? {};
export const settings = {
  /** @type {string | null} Null follows the browser. */
  language: typeof stored.language === "string" ? stored.language : null,
  sound: stored.sound !== false,
  voice: stored.voice !== false,
  autoRoll: stored.autoRoll === true,
  pace: oneOf(stored.pace, PACES, "normal"),
  /** @type {string[]} The lessons that need no more showing. */
  learned: Array.isArray(stored.learned) ? stored.learned : [],
};

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  write("settings", Object.assign(settings, changes));
}

/**
 * @param {any} seat
 * @returns {Character}
 */
function character(seat) {
  if (Object.hasOwn(BOTS, seat?.bot)) return { bot: seat.bot };
  const nickname = typeof seat?.nickname === "string" ? seat.nickname : undefined;
  return { avatar: oneOf(seat?.avatar, AVATARS, 0), help: oneOf(seat?.help, HELPS, undefined), nickname };
}

const chosen = read("setup") ?? {};
/** @type {Character[]} */
const seats = Array.isArray(chosen.seats) ? chosen.seats.slice(0, SEATS).map(character) : [];
export const setup = {
  seats: seats.some((seat) => !seat.bot) ? seats : [{ avatar: 0 }, { bot: "mirror" }],
  size: oneOf(chosen.size, [3, 4, 5], 5),
  rules: oneOf(chosen.rules, RULES, "classic"),
};

/** @param {Partial<typeof setup>} changes */
export function changeSetup(changes) {
  write("setup", Object.assign(setup, changes));
}

/**
 * @param {any} value
 * @returns {Session | null}
 */
function session(value) {
  const isWhole = typeof value?.room === "string" && typeof value.token === "string";
  return isWhole && Number.isInteger(value.at) && Array.isArray(value.nicknames) ? value : null;
}

/** The game that Continue leads to. */
export function lastSession() {
  return session(read("session"));
}

/** The game that this tab showed before a reload. */
export function tabSession() {
  return session(history.state?.session1);
}

/** @param {Session | null} session */
export function keepInTab(session) {
  try {
    history.replaceState({ session1: session }, "", location.pathname + location.search);
  } catch {
    // Safari refuses many changes in a row. A reload then shows a little more again.
  }
}

/** @param {Session} session */
export function keepSession(session) {
  keepInTab(session);
  write("session", session);
}

/** @param {Session} session */
export function forgetSession(session) {
  if (lastSession()?.room === session.room) write("session", null);
}
