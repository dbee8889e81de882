// Things that come up over a screen.

import { action, iconButton } from "../controls.js";
import { art, el, fill, set } from "../dom.js";
import { settle } from "../settle.js";
import { canSay, say } from "../words.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} picture
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(picture, title, ...content) {
  const dialog = set(el("dialog"), { "aria-label": title });
  const close = set(
    iconButton("close", say("button.close"), () => dialog.close()),
    { "data-action": "close" },
  );
  const top = el("div", "dialog-top", art(picture), el("h2", "", title), close);
  const body = el("div", "dialog-body", ...content);
  dialog.addEventListener("close", () => {
    dialog.remove();
    settle();
  });
  document.body.append(fill(dialog, top, body));
  dialog.showModal();
  // On a small screen the body may scroll, and the keyboard must be able to reach it.
  if (!body.querySelector("button, a")) body.tabIndex = 0;
  settle();
  return dialog;
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function section(title, ...content) {
  return el("div", "section", el("h3", "", title), ...content);
}

/** @param {string} code An error code of the wire. */
export function apologise(code) {
  const why = say(canSay(`error.${code}`) ? `error.${code}` : "error.other");
  const done = action("close", "check", say("button.close"), () => dialog.close());
  const dialog = openDialog("asleep", say("error.title"), el("p", "", why), done);
}

/**
 * Ask before leaving a game. The way out is far from the button that led here.
 * @param {() => void} leave
 */
export function confirmLeaving(leave) {
  const stay = action("stay", "play", say("leave.stay"), () => dialog.close(), "slab go");
  const go = action("leave", "home", say("leave.go"), leave, "slab");
  const dialog = openDialog("question", say("leave.title"), el("div", "row", stay, go));
  stay.focus();
}

/**
 * The calm sign that shows while the server cannot be reached.
 * @param {string | null} text
 */
export function notice(text) {
  const sign = document.querySelector(".notice");
  if (sign && sign.textContent !== (text ?? "")) fill(sign, text && art("firefly"), text);
}
