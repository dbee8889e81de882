// The ways into a room on the server.

import { ask } from "./ask.js";

/** @import { KeptGame } from "../store/games.js" */
/** @import { Character } from "../ui/characters.js" */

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
export async function enter(path, request, seats, signal) {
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
