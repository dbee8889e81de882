/**
 * @param {import("../visit.js").Visit} _visit
 * @returns {HTMLElement | undefined}
 */
export function atticsChapter(_visit) {
  return undefined;
}
