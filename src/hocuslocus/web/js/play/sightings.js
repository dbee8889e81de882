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
