// Joining someone's game: say who plays at this device, and tap in the six digits.

import { joinRoom, Refusal } from "../api.js";
import { action, button, iconButton } from "../controls.js";
import { el, group, heading, set } from "../dom.js";
import { seatsEditor } from "../home/seats.js";
import { setup } from "../saved.js";
import { say } from "../words.js";

/** @import { App } from "../main.js" */

const DIGITS = 6;

/**
 * @param {App} app
 * @param {string} code
 */
export function joinScreen(app, code) {
  let people = setup.seats.filter(({ bot }) => !bot).slice(0, 1);
  const field = set(el("input", "code"), {
    "aria-label": say("lobby.code"),
    inputmode: "none",
    autocomplete: "off",
    placeholder: "------",
  });

  /** @param {string} typed As `482 913`, `482-913` or in full-width digits. */
  const type = (typed) => {
    field.value = typed.normalize("NFKC").replace(/\D/g, "").slice(0, DIGITS);
    set(go, { "aria-disabled": field.value.length < DIGITS });
  };
  const join = () =>
    app.enter(() =>
      joinRoom(field.value, people).catch((error) => {
        throw error.message === "no_room" ? new Refusal("code") : error;
      }),
    );

  const go = action("enter", "check", say("join.go"), join, "key go");
  const erase = iconButton("erase", say("join.erase"), () => type(field.value.slice(0, -1)), "key");
  const digit = (/** @type {string} */ digit) => button("key", () => type(field.value + digit), digit);
  field.addEventListener("input", (event) => event.isComposing || type(field.value));
  field.addEventListener("compositionend", () => type(field.value));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && go.click());
  type(code);

  const editor = seatsEditor(people, "guests", (seats) => {
    people = seats;
  });
  return el(
    "div",
    "screen gathering",
    el("div", "top", iconButton("home", say("button.home"), app.home), heading("", say("home.join"))),
    el("div", "panel", el("h2", "", say("home.players")), editor, el("h2", "", say("lobby.code")), field),
    group("keypad", say("lobby.code"), ...[..."123456789"].map(digit), erase, digit("0"), go),
  );
}
