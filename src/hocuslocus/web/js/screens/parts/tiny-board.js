import { svg } from "../../ui/dom.js";

/**
 * A table in miniature, each card a dab of its place's colour.
 * @param {(string | null)[]} table
 * @param {number} across How many cards would fill it. With 5 for all, a bigger board looks bigger.
 */
export function tinyBoard(table, across = 5) {
  const size = Math.sqrt(table.length);
  const edge = (across - size) * 10 + 1.5;
  const cards = table.map((place, slot) => {
    const [x, y] = [edge + (slot % size) * 20, edge + Math.floor(slot / size) * 20];
    return svg("rect", { x, y, width: 17, height: 17, rx: 4, class: `dab-${place ?? "gap"}` });
  });
  const viewBox = `0 0 ${across * 20} ${across * 20}`;
  return svg("svg", { class: "art tiny-board", viewBox, "aria-hidden": true }, ...cards);
}
