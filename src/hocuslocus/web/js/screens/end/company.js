// Who is still here, and the way to change the next game.

/** @param {import("./ending.js").Ending} _ending */
export function showCompany(_ending) {}
