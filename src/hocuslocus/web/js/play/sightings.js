// Where this screen has shown each card to be. It holds nothing that a watchful child would not know.

/** @import { TableEvent } from "../wire.js" */
/** @typedef {Readonly<Record<string, string>>} Sightings By card, the move that finds it: `flip 7` or `ask 1`. */

/**
 * @param {Sightings} sightings
 * @param {TableEvent} event
 * @returns {Sightings}
 */
export function witness(sightings, event) {
  switch (event.type) {
    case "started":
    case "arranged":
      return {};
    case "missed":
      return { ...sightings, [event.card]: `flip ${event.slot}` };
    case "found":
    case "stole":
    case "kept":
      return { ...sightings, [event.card]: `ask ${event.seat}` };
    default:
      return sightings;
  }
}

/**
 * An event went by unseen. If it moved a card, where that card was seen is no longer where it is.
 * @param {Sightings} sightings
 * @param {TableEvent} event
 * @returns {Sightings}
 */
export function overlook(sightings, event) {
  if (event.type !== "found" && event.type !== "stole") return sightings;
  return Object.fromEntries(Object.entries(sightings).filter(([card]) => card !== event.card));
}
