// What is alive on every screen, with no part in the game: faces that blink, things that answer a touch, and music.

import { loadEffects } from "../audio/effects.js";
import { playMusic } from "../audio/music.js";
import { isStill } from "../ui/motion.js";
import { answer, blink } from "./puppets.js";

const TICK_MS = 400;
/** A face blinks about every four seconds. */
const BLINK_CHANCE = 0.1;

export function bringToLife() {
  const main = document.querySelector("main");
  if (main) new MutationObserver(enter).observe(main, { childList: true });
  addEventListener("soundchange", loadEffects);
  addEventListener("pointerdown", touch);
  setInterval(() => {
    if (isStill() || document.hidden) return;
    for (const portrait of document.querySelectorAll(".portrait")) if (Math.random() < BLINK_CHANCE) blink(portrait);
  }, TICK_MS);
}

/** A screen has come up. */
function enter() {
  const isAtHome = document.body.dataset.scene === "home" && !document.querySelector(".for-grown-ups");
  playMusic(isAtHome ? "home" : undefined);
  loadEffects();
}

/** @param {PointerEvent} event */
function touch({ target }) {
  if (!(target instanceof Element) || target.closest('[data-move], [data-action="pick"]')) return;
  const portrait = target.closest(".portrait");
  if (portrait) answer(portrait);
}
