/**
 * @param {import("../visit.js").Visit} _visit
 * @returns {HTMLElement | undefined}
 */
export function voiceChapter(_visit) {
  return undefined;
}
