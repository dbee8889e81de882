// Quiet music: one tune at a time, round and round for as long as it can be heard.

import { isAudible, loadClip, play } from "./mixer.js";

/** @import { Playing } from "./mixer.js" */
/** @typedef {"home" | "end"} Tune */

const FADE_SECONDS = 0.6;

/** @type {Tune | undefined} */
let wanted;
/** @type {{tune: Tune, playing?: Playing} | undefined} */
let current;

/** @param {Tune | undefined} tune Without one, the music stops. */
export function playMusic(tune) {
  wanted = tune;
  follow();
}

async function follow() {
  const tune = isAudible("music") ? wanted : undefined;
  if (tune === current?.tune) return;
  current?.playing?.stop(FADE_SECONDS);
  current = tune && { tune };
  const mine = current;
  if (!mine) return;
  const recording = await loadClip(`sound/${tune}.mp3`);
  if (current === mine) mine.playing = play("music", recording, { loop: true, delay: FADE_SECONDS });
}

addEventListener("soundchange", follow);
