/**
 * @param {import("../visit.js").Visit} _visit
 * @returns {HTMLElement | undefined}
 */
export function installChapter(_visit) {
  return undefined;
}
