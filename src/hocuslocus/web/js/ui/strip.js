// A rule as a little comic strip.

import { art, el } from "./dom.js";

/** Each strip's frames. A frame is pictures laid on one another, each `picture` or `picture:style`. */
const STRIPS = {
  roll: ["dice hand:tapping", "owl:tile", "bed:tile"],
  find: ["bed:tile hand:tapping", "owl:tile check:corner", "owl:peeking bag"],
  miss: ["bed:tile hand:tapping", "hat:tile learn:corner", "bed:tile"],
  joker: ["joker:tile", "owl:tile", "hat:tile hand:tapping"],
  ask: ["owl:peeking bag question:corner", "bag hand:tapping", "owl:tile check:corner"],
  keep: ["owl:peeking bag avatar-0:corner", "bag hand:tapping", "dice check:corner"],
  watch: ["toad dice:corner", "hat:tile", "avatar-0 learn:corner"],
  candle: ["hat:tile close:corner", "flame", "flame close:corner"],
  goal: ["bed:tile magnifier:tapping", "owl:peeking bag", "avatar-0 crown:corner"],
  denied: ["bag hand:tapping", "cat close:corner", "dice cat:corner"],
  end: ["bed:tile flag:corner", "owl:peeking bag", "avatar-0 crown:corner"],
  firefly: ["firefly", "bed:tile firefly:corner hand:tapping", "owl:tile check:corner"],
};

/** @typedef {keyof typeof STRIPS} Strip */

/**
 * @param {Strip} name
 * @param {Record<string, string>} instead Pictures to show in place of the usual cards and players.
 */
export function strip(name, instead = {}) {
  const layer = (/** @type {string} */ text) => {
    const [picture = "", style = ""] = text.split(":");
    return el("span", style === "peeking" ? "tile peeking" : style, art(instead[picture] ?? picture));
  };
  return el("span", "strip", ...STRIPS[name].map((frame) => el("span", "frame", ...frame.split(" ").map(layer))));
}
