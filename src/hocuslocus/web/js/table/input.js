// Fingers, mice and keys, turned into taps on controls.

/** @import { Board } from "./board.js" */

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * @param {HTMLElement} table
 * @param {(control: HTMLButtonElement) => void} onTap
 */
export function listenForTaps(table, onTap) {
  // A browser makes no click of a long press, a sliding finger or two fingers, and children do all three.
  /** @type {Map<number, HTMLButtonElement>} */
  const pressed = new Map();
  table.addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    if (event.pointerType === "touch" && control?.dataset.move) pressed.set(event.pointerId, control);
    else pressed.delete(event.pointerId);
  });
  table.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    const control = pressed.get(pointerId);
    if (!control?.dataset.move || !control.contains(document.elementFromPoint(clientX, clientY))) return;
    pressed.clear();
    onTap(control);
  });
  table.addEventListener("click", (event) => {
    const control = controlOf(event);
    if (control) onTap(control);
  });

  // Safari zooms on a pinch whatever touch-action says.
  for (const type of ["gesturestart", "contextmenu"]) table.addEventListener(type, (event) => event.preventDefault());
  // A key held down must not roll and then turn a card.
  table.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** @param {Board} board */
export function listenForArrows({ element, cards, size }) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
  element.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    const card = controlOf(event);
    if (!step || !card) return;
    event.preventDefault();
    cards[cards.indexOf(card) + step]?.focus();
  });
}
