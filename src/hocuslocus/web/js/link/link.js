// The one interface to a room, wherever the room is.

import { ask } from "./ask.js";
import { enter } from "./door.js";
import { SocketLink } from "./socket.js";

/** @import { KeptGame } from "../store/games.js" */
/** @import { Character } from "../ui/characters.js" */
/** @import { Update } from "../wire.js" */
/**
 * @typedef {{seats: Character[], size: number, rules: string, open?: boolean, stop?: string}} Wish For a new room.
 * @typedef {{type: string} & Record<string, unknown>} Command One of the wire's, without its `at`.
 *
 * @typedef {object} Link It comes back by itself, and never holds on to a command.
 * @property {boolean} isReady It has heard all that has happened, and awaits no answer.
 * @property {(command: Command) => void} send Does nothing unless it is ready.
 *
 * @typedef {object} Listener
 * @property {(update: Update) => void} onUpdate
 * @property {(devices: number[]) => void} onPresence
 * @property {(code: string, isFinal: boolean) => void} onRefusal A final one refuses the device, not a command.
 * @property {(device: number, cheer: string) => void} [onCheer]
 * @property {() => void} onLost
 */

/**
 * @param {KeptGame} game
 * @param {Listener} listener
 * @param {AbortSignal} signal Closes the link for good.
 * @returns {Link}
 */
export function connect(game, listener, signal) {
  return new SocketLink(game, listener, signal);
}

/**
 * @param {Wish} wish
 * @param {AbortSignal} signal
 */
export async function openRoom({ seats, size, rules, open, stop }, signal) {
  return { ...(await enter("api/rooms", { size, rules, open }, seats, signal)), stop };
}

/**
 * The record of the finished game that an entry belongs to, and its review.
 * @param {KeptGame} game
 * @param {number} at
 * @param {AbortSignal} signal
 */
export function lookBack({ room, token }, at, signal) {
  return ask("api/look-back", { body: { room, token, at }, signal });
}

/**
 * The same, for a record from a file.
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function reviewRecord(text, signal) {
  return ask("api/review", { body: { text }, signal });
}
