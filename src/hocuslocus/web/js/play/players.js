// The people in a room, as this device knows them.

import { children } from "../store/family.js";
import { numberTwins } from "../ui/characters.js";

/** @import { KeptGame } from "../store/games.js" */
/** @import { Character } from "../ui/characters.js" */
/** @import { Seat } from "../wire.js" */
/**
 * @typedef {object} Presence
 * @property {boolean} isOurs This device brought her.
 * @property {boolean} isMine Someone at this device is playing the seat.
 * @property {boolean} isBot A bot is playing it: its own, or one that stands in.
 * @property {boolean} isAway
 * @property {string} [standIn]
 *
 * @typedef {Character & Presence} Player
 */

/**
 * The family's name for a child as it is now, so that a correction shows in every game.
 * @param {Character} person
 * @returns {Character}
 */
export function withNickname(person) {
  const child = person.id ? children().find(({ id }) => id === person.id) : undefined;
  return child ? { ...person, nickname: child.nickname } : person;
}

/**
 * Note the pictures that the room gave this device's people. Seats shift in a lobby, but a picture stays.
 * @param {KeptGame} game
 * @param {Seat[]} seats
 * @param {number | undefined} device
 * @returns {KeptGame}
 */
export function seated(game, seats, device) {
  const ours = seats.filter((seat) => seat.device !== undefined && seat.device === device);
  if (game.isSeated || !ours.length) return game;
  return { ...game, isSeated: true, people: ours.map(({ avatar }, index) => ({ ...game.people[index], avatar })) };
}

/**
 * @param {Seat[]} seats
 * @param {Character[]} people Those whom this device brought.
 * @param {number | undefined} thisDevice
 * @param {number[] | undefined} here The devices that are connected, once the room has said.
 * @returns {Player[]}
 */
export function playersOf(seats, people, thisDevice, here) {
  const players = seats.map(({ avatar, bot, help, device, stand_in: standIn }) => {
    const isOurs = device !== undefined && device === thisDevice;
    const isAway = device !== undefined && !isOurs && here?.includes(device) === false;
    const person = isOurs ? people.find((person) => person.avatar === avatar) : undefined;
    const presence = { isOurs, isMine: isOurs && !standIn, isBot: Boolean(bot ?? standIn), isAway, standIn };
    return { ...withNickname(person ?? {}), avatar, bot, help, ...presence };
  });
  return numberTwins(players);
}
