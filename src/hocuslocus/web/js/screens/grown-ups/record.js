/**
 * @param {import("../visit.js").Visit} _visit
 * @returns {HTMLElement | undefined}
 */
export function recordChapter(_visit) {
  return undefined;
}
