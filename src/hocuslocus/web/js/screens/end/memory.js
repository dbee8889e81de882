// What each child remembered, and the way to look back.

/** @param {import("./ending.js").Ending} _ending */
export function showMemory(_ending) {}
