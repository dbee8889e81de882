// How near the end is: the hiding place with the fewest cards left, on its way to the finishing flag.

import { pictureName } from "../ui/cards.js";
import { art, el, fill, set, tile } from "../ui/dom.js";
import { FACTS } from "../ui/facts.js";
import { pop } from "../ui/motion.js";
import { phrase } from "../ui/words.js";

/** @import { View } from "../wire.js" */

/**
 * @param {HTMLElement} meter
 * @param {View} view
 */
export function drawMeter(meter, { size, table }) {
  const found = FACTS.places.slice(0, size).map((place) => size - table.filter((shown) => shown === place).length);
  const count = Math.max(...found);
  const place = FACTS.places[found.indexOf(count)] ?? "";
  const label = count ? phrase("table.near", { place: pictureName(place), count, size }) : phrase("table.far");
  if (meter.getAttribute("aria-label") === label) return;

  const steps = found.map((_, step) => (step < count ? tile(place, "step") : el("span", "step")));
  set(fill(meter, ...steps, art("flag")), { role: "img", "aria-label": label });
  meter.classList.toggle("close", count >= size - 1);
  pop(steps[count - 1]);
}
