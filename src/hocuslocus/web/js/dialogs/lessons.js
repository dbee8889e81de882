// The rules as five little comic strips.

import { action, button } from "../controls.js";
import { art, el } from "../dom.js";
import { changeSettings } from "../saved.js";
import { speak } from "../voice.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";

/** Each lesson's panels. A panel is pictures laid on one another, each `picture` or `picture.style`. */
const STRIPS = {
  roll: ["dice hand.tapping", "owl.tile", "bed.tile"],
  find: ["bed.tile hand.tapping", "owl.tile check.corner", "owl.peeking bag"],
  miss: ["bed.tile hand.tapping", "hat.tile learn.corner", "bed.tile"],
  joker: ["joker.tile", "owl.tile", "hat.tile hand.tapping"],
  ask: ["owl.peeking bag question.corner", "bag hand.tapping", "owl.tile check.corner"],
};

/** @typedef {keyof typeof STRIPS} Lesson */
export const LESSONS = /** @type {Lesson[]} */ (Object.keys(STRIPS));

/** @param {Lesson} lesson */
export function strip(lesson) {
  const layer = (/** @type {string} */ text) => {
    const [picture = "", style = ""] = text.split(".");
    return el("span", style === "peeking" ? "tile peeking" : style, art(picture));
  };
  const panels = STRIPS[lesson].map((panel) => el("span", "frame", ...panel.split(" ").map(layer)));
  return el("span", "strip", ...panels);
}

export function openLessons() {
  const pages = LESSONS.map((lesson) => {
    const text = say(`lesson.${lesson}`);
    return button("lesson-page", () => speak(text), strip(lesson), el("span", "", text));
  });
  const again = action("relearn", "hand", say("lesson.again"), () => {
    changeSettings({ learned: [] });
    dialog.close();
  });
  const dialog = openDialog("learn", say("home.learn"), el("div", "section lessons", ...pages), again);
  dialog.className = "long";
}
