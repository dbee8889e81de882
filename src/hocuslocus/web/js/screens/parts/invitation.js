// How another device finds this game.

import { iconButton } from "../../ui/controls.js";
import { art, el, fill, set, svg } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/**
 * @param {string[]} rows Of "0" and "1".
 * @param {string} url
 */
export function qrCode(rows, url) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = rows.length + 8; // A reader needs four blank squares all round.
  const attributes = { class: "qr", viewBox: `-4 -4 ${side} ${side}`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": phrase("invite.qr", { url }) }, svg("path", { d }));
}

/** @param {string} url */
export function address(url) {
  const copy = iconButton("copy", "link", phrase("invite.copy"), async () => {
    // Plain HTTP has no clipboard API, but the old command still works there.
    getSelection()?.selectAllChildren(text);
    const isCopied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    if (isCopied) set(fill(copy, art("check")), { "aria-label": phrase("invite.copied") });
  });
  const text = el("code", "", url);
  return el("div", "address", text, copy);
}
