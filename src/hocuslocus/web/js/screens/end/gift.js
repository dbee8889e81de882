// Each child's treasure for this game.

/** @param {import("./ending.js").Ending} _ending */
export function giveTreasures(_ending) {}
