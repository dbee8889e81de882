// How near the end is: the hiding place with the fewest cards left, on its way to the finishing flag.

import { PLACES, pictureName } from "../cards.js";
import { art, el, fill, set, tile } from "../dom.js";
import { pop } from "../motion.js";
import { say } from "../words.js";

/** @import { View } from "../wire.js" */

/**
 * @param {HTMLElement} meter
 * @param {View} view
 */
export function drawMeter(meter, { size, table }) {
  const found = PLACES.slice(0, size).map((place) => size - table.filter((shown) => shown === place).length);
  const count = Math.max(...found);
  const place = PLACES[found.indexOf(count)] ?? "";
  const label = count ? say("table.near", { place: pictureName(place), count, size }) : say("table.far");
  if (meter.getAttribute("aria-label") === label) return;

  const steps = found.map((_, step) => (step < count ? tile(place, "step") : el("span", "step")));
  set(fill(meter, ...steps, art("flag")), { role: "img", "aria-label": label });
  meter.classList.toggle("close", count >= size - 1);
  pop(steps[count - 1]);
}
