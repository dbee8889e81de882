// Who can sit at the table: their pictures, names and strength.

import { art, el } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{avatar?: number, bot?: string, help?: string, nickname?: string}} Character */

export const AVATARS = [0, 1, 2, 3, 4, 5];
export const SEATS = 6;

/** @type {Record<string, number>} Stars out of five. The mirror has none of its own. */
export const BOTS = { mirror: 0, toad: 1, cat: 2, raven: 3, dragon: 4, witch: 5 };

/** @param {Character} character */
export function pictureOf({ avatar = 0, bot }) {
  return bot ?? `avatar-${avatar}`;
}

/** @param {Character} character */
export function nameOf({ avatar = 0, bot, nickname }) {
  return bot ? say(`bot.${bot}`) : nickname || say(`avatar.${avatar}`);
}

/**
 * The name as a sentence uses it. Korean calls 민준 민준이, but an uncle stays 삼촌.
 * @param {Character} character
 */
export function spokenName(character) {
  const name = nameOf(character);
  return character.bot || say("name.titles").split(" ").includes(name) ? name : say("name.child", { name });
}

/**
 * The name, with a bot's strength in words.
 * @param {Character} character
 */
export function describe(character) {
  const name = nameOf(character);
  const stars = BOTS[character.bot ?? ""];
  if (stars === undefined) return character.help ? say("table.helped", { label: name }) : name;
  return say(stars ? "bot.strength" : "bot.matches", { name, stars });
}

/**
 * A face on its medallion, with a bot's stars or a person's firefly.
 * @param {Character} character
 */
export function portrait(character) {
  const stars = BOTS[character.bot ?? ""];
  const strength = stars ? Array.from({ length: stars }, () => art("star")) : [art("heart")];
  const picture = pictureOf(character);
  return el(
    "span",
    `portrait is-${picture}`,
    art(picture, "face"),
    stars !== undefined && el("span", "strength", ...strength),
    Boolean(character.help) && art("firefly", "helper"),
  );
}
