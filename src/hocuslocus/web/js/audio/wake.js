// A browser allows sound only after a tap, and may take it away again at any time.

import { playEffect } from "./effects.js";
import { wakeMixer } from "./mixer.js";
import { wakeVoice } from "./narrator.js";

export function listenForSound() {
  const wake = () => {
    wakeMixer();
    wakeVoice();
  };
  for (const type of ["click", "touchend", "keyup"]) addEventListener(type, wake, { capture: true });
  addEventListener(
    "click",
    ({ target }) => {
      // A move has a sound of its own.
      const control = target instanceof Element && target.closest('button:not([aria-disabled="true"], [data-move])');
      if (control) playEffect("tap");
    },
    { capture: true },
  );
}
