/** @param {import("../visit.js").Visit} visit */
export function open({ go }) {
  go({ name: "home" });
}
