// The one interface to a room, wherever the room is.

import { ask } from "./ask.js";
import { SocketLink } from "./socket.js";

/** @import { KeptGame } from "../store/games.js" */
/** @import { Character } from "../ui/characters.js" */
/** @import { Update } from "../wire.js" */
/**
 * @typedef {{seats: Character[], size: number, rules: string, open?: boolean}} Wish For a new room.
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
export function openRoom({ seats, size, rules, open }, signal) {
  return enter("api/rooms", { size, rules, open }, seats, signal);
}

/**
 * @param {string} code
 * @param {Character[]} people
 * @param {AbortSignal} signal
 */
export async function joinRoom(code, people, signal) {
  return { ...(await enter("api/join", { code }, people, signal)), code };
}

/**
 * @param {string} path
 * @param {object} request
 * @param {Character[]} seats
 * @param {AbortSignal} signal
 * @returns {Promise<KeptGame>}
 */
async function enter(path, request, seats, signal) {
  // Named field by field: a nickname never leaves this device.
  const players = seats.map(({ avatar, bot, help }) => ({ avatar, bot, help }));
  const { room, token, code } = await ask(path, { body: { ...request, players }, signal });
  const people = seats.filter(({ bot }) => !bot).map(({ id, avatar }) => ({ id, avatar }));
  return { room, token, at: 0, people, code: code ?? undefined };
}

/**
 * An address that other devices can reach, if there is one, and its QR code.
 * @param {AbortSignal} signal
 * @param {string} [code]
 * @returns {Promise<{url?: string | null, qr?: string[] | null}>}
 */
export function invite(signal, code) {
  return ask("api/invite", { body: { page: new URL(".", location.href).href, code }, signal });
}
