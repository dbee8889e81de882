// What a team has in common: one bag, and the candle, with a flame for each miss that is left.

import { bag, pileName } from "../ui/characters.js";
import { art, el, set } from "../ui/dom.js";
import { phrase } from "../ui/words.js";

/** @import { View } from "../wire.js" */

/** @param {View} view */
export function teamCorner({ candle_length: length = 1 }) {
  const candle = el("span", "candle", el("span", "wax"), el("span", "wick", art("flame")), art("candlestick"));
  const notches = el("span", "notches", ...Array.from({ length }, () => el("span", "notch", art("flame"))));
  notches.style.setProperty("--across", String(Math.ceil(length / Math.ceil(length / 7))));
  return set(el("div", "team", candle, notches, bag(0)), { role: "img" });
}

/**
 * @param {HTMLElement} team
 * @param {View} view
 * @returns {number} The cards in its bag.
 */
export function drawTeam(team, { scores, candle: count = 0, candle_length: length = 1 }) {
  const total = scores.reduce((sum, score) => sum + score);
  const label = `${pileName(phrase("table.team"), total)}. ${phrase("table.candle", { count, length })}`;
  set(team, { "aria-label": label }).style.setProperty("--burnt", String(1 - count / length));
  team.classList.toggle("out", count === 0);
  for (const [index, notch] of [...team.querySelectorAll(".notch")].entries()) {
    notch.classList.toggle("burnt", index >= count);
  }
  return total;
}
