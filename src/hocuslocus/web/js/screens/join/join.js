// Joining someone's game: say who plays at this device, and tap in the six digits.

import { Refusal } from "../../link/ask.js";
import { joinRoom } from "../../link/door.js";
import { children, family, rememberChild, watchFamily } from "../../store/family.js";
import { gameWithCode, keepGame } from "../../store/games.js";
import { button, captionedButton, iconButton } from "../../ui/controls.js";
import { apologise } from "../../ui/dialog.js";
import { el, group, set } from "../../ui/dom.js";
import { homeButton, topBar } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";
import { seatsEditor } from "../parts/seats.js";

/** @import { Visit } from "../visit.js" */

const DIGITS = 6;

/** @param {Visit} visit */
export function open({ place, go, show, signal }) {
  let people = family()
    .seats.filter(({ bot }) => !bot)
    .slice(0, 1);
  let isJoining = false;
  const field = set(el("input", "code"), {
    "aria-label": phrase("lobby.code"),
    inputmode: "none",
    autocomplete: "off",
    placeholder: "------",
  });

  /** @param {string} typed As `482 913`, `482-913` or in full-width digits. */
  const type = (typed) => {
    field.value = typed.normalize("NFKC").replace(/\D/g, "").slice(0, DIGITS);
    set(enter, { "aria-disabled": field.value.length < DIGITS });
  };
  const join = async () => {
    if (isJoining) return;
    isJoining = true;
    try {
      const game = gameWithCode(field.value) ?? (await joinRoom(field.value, people, signal));
      // The seat is taken now, even if this screen has been left.
      keepGame(game);
      if (!signal.aborted) await go({ name: "room", game });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { message: code } = error;
      if (!signal.aborted) apologise(code === "no_room" ? "code" : code, code === "offline" ? join : undefined);
    } finally {
      isJoining = false;
    }
  };

  const enter = captionedButton("enter", "check", phrase("join.go"), join, "key go");
  const erase = iconButton("erase", "erase", phrase("join.erase"), () => type(field.value.slice(0, -1)), "key");
  const digit = (/** @type {string} */ digit) => button("key", () => type(field.value + digit), digit);
  // newer: without it, each step of a composition is cleaned as it comes
  field.addEventListener("input", (event) => event.isComposing || type(field.value));
  field.addEventListener("compositionend", () => type(field.value));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && enter.click());
  type(place.code ?? "");

  const editor = seatsEditor(
    () => [...people],
    "guests",
    (seats) => {
      for (const child of seats.filter((seat) => !people.includes(seat))) rememberChild(child);
      people = seats;
    },
  );
  const refresh = () => {
    people = people.map((person) => children().find(({ id }) => id === person.id) ?? person);
    editor.draw();
  };
  watchFamily(refresh, signal);
  show(
    el(
      "div",
      "screen paired join",
      topBar(
        homeButton(() => go({ name: "home" })),
        phrase("friends.join"),
      ),
      el("div", "panel", el("h2", "", phrase("home.who")), editor.element, el("h2", "", phrase("lobby.code")), field),
      group("keypad", phrase("lobby.code"), ...[..."123456789"].map(digit), erase, digit("0"), enter),
    ),
  );
}
