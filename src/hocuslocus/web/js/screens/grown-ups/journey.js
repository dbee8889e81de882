/**
 * @param {import("../visit.js").Visit} _visit
 * @returns {HTMLElement | undefined}
 */
export function journeyChapter(_visit) {
  return undefined;
}
