// When a tap puts new controls under the finger, they wait a moment: its double must not land on them.

const DOUBLE_TAP_MS = 350;

let timer = 0;

export function isSettling() {
  return document.body.classList.contains("settling");
}

/** Take no taps for a moment. The window hears `settlechange` at its start and at its end. */
export function settle() {
  clearTimeout(timer);
  timer = setTimeout(() => hold(false), DOUBLE_TAP_MS);
  hold(true);
}

/** @param {boolean} isHeld */
function hold(isHeld) {
  document.body.classList.toggle("settling", isHeld);
  dispatchEvent(new Event("settlechange"));
}
