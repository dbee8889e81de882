// Save this game.

import { el, set } from "../../ui/dom.js";

/** A browser may ask where to put the file, and read it only then. */
const KEEP_MS = 60_000;

/** @param {object} record */
export function saveRecord(record) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(record, null, 2)}\n`], { type: "application/json" }));
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  set(el("a"), { href, download: `hocus-locus-${day.join("-")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
