// Going to a stop's table.

import { notePlayed } from "../../store/family.js";
import { keptGames } from "../../store/games.js";
import { progressOf } from "../../store/journey.js";
import { changeSettings, settings } from "../../store/settings.js";

/**
 * Her unfinished game at that stop, or else a new one.
 * @param {import("../../store/family.js").Child} child
 * @param {import("../../ui/facts.js").Stop} stop
 * @returns {import("../visit.js").Place}
 */
export function setOut(child, { name, size, rules, friend, teaches }) {
  notePlayed([child]);
  const game = keptGames().find(
    ({ stop, people, glance }) => stop === name && people[0]?.id === child.id && !glance?.isOver && !glance?.isShared,
  );
  if (game) return { name: "room", game };

  // The device remembers a lesson, but it may have been her brother who had it.
  const isNewToHer = progressOf(child.id).stop === name;
  if (isNewToHer) changeSettings({ learned: settings().learned.filter((lesson) => !teaches.includes(lesson)) });
  return { name: "room", wish: { seats: friend ? [child, { bot: friend }] : [child], size, rules, stop: name } };
}
