// The HTTP half of the wire. Addresses are relative, so that the game works under any path.

/** @import { Character } from "./characters.js" */
/** @import { Session } from "./saved.js" */

/** The server said no, or nothing. The message is the wire's error code, or "offline". */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok || !answer) throw new Refusal(answer?.code ?? "offline");
  return answer;
}

/**
 * @param {string} path
 * @param {object} body
 * @param {Character[]} seats
 * @returns {Promise<Session>}
 */
async function enter(path, body, seats) {
  // Named field by field: a nickname never leaves this device.
  const players = seats.map(({ avatar, bot, help }) => ({ avatar, bot, help }));
  const { room, token } = await post(path, { ...body, players });
  return { room, token, at: 0, nicknames: seats.filter(({ bot }) => !bot).map((seat) => seat.nickname ?? "") };
}

/** @param {{seats: Character[], size: number, rules: string, open?: boolean}} setup */
export function createRoom({ seats, ...game }) {
  return enter("rooms", game, seats);
}

/**
 * @param {string} code
 * @param {Character[]} seats
 */
export async function joinRoom(code, seats) {
  return { ...(await enter("join", { code }, seats)), code };
}

/**
 * An address that other devices can reach, if there is one, and its QR code.
 * @param {string} [code]
 * @returns {Promise<{url?: string | null, qr?: string[] | null}>}
 */
export function invite(code) {
  return post("invite", { page: new URL(".", location.href).href, code });
}
