// Choosing who plays: a row of faces, and a dialog for each.

import { AVATARS, BOTS, describe, nameOf, portrait, SEATS } from "../characters.js";
import { action, button, captioned, iconButton, picker } from "../controls.js";
import { openDialog, section } from "../dialogs/dialog.js";
import { art, el, group, redraw, set } from "../dom.js";
import { HELPS } from "../saved.js";
import { speak } from "../voice.js";
import { say } from "../words.js";

/** @import { Character } from "../characters.js" */

const NICKNAME_LENGTH = 16;
/** @type {Record<string, string[]>} */
const HELP_PICTURES = { off: ["asleep"], nudge: ["firefly", "firefly"], show: ["firefly"], auto: ["firefly", "heart"] };

/**
 * @param {Character[]} initial
 * @param {"players" | "guests"} kind Players may be bots but need one person; guests are people, or nobody.
 * @param {(seats: Character[]) => void} onChange
 */
export function seatsEditor(initial, kind, onChange) {
  const row = group("guests", say("home.players"));
  let seats = initial;

  /** @param {Character[]} changed */
  const change = (changed) => {
    seats = changed;
    onChange(seats);
    draw();
  };
  const add = () =>
    change([...seats, { avatar: AVATARS.find((free) => !seats.some(({ avatar }) => avatar === free)) }]);

  /** @param {number} index */
  const edit = (index) => {
    const others = seats.filter((_, other) => other !== index);
    const mayGo = kind === "guests" || others.some(({ bot }) => !bot);
    const dialog = openSeat(seats[index] ?? {}, others, { mayGo, mayBeBot: mayGo && kind === "players" }, (seat) =>
      change([...others.slice(0, index), ...(seat ? [seat] : []), ...others.slice(index)]),
    );
    dialog.addEventListener("close", () =>
      [...row.querySelectorAll("button")]
        .slice(0, index + 1)
        .at(-1)
        ?.focus(),
    );
  };

  const draw = () => {
    const faces = seats.map((seat, index) => {
      const face = button("guest", () => edit(index), portrait(seat), el("span", "name", nameOf(seat)));
      return set(face, { "aria-label": say("company.change", { name: describe(seat) }), "data-action": "seat" });
    });
    const plus = set(iconButton("plus", say("company.add"), add, "round add"), { "data-action": "add" });
    const nobody = !seats.length && el("p", "waiting", art("television"), say("company.nobody"));
    redraw(row, nobody, ...faces, seats.length < SEATS && plus);
  };
  draw();
  return row;
}

/**
 * @param {string | undefined} chosen
 * @param {(bot: string) => void} onPick
 */
export function botPicker(chosen, onPick) {
  const options = Object.keys(BOTS).map((bot) => ({
    value: bot,
    label: describe({ bot }),
    content: [portrait({ bot }), el("span", "caption", nameOf({ bot }))],
  }));
  return picker(say("company.bots"), options, chosen ?? "", (bot) => {
    speak(nameOf({ bot }));
    onPick(bot);
  });
}

/**
 * @param {Character} seat
 * @param {Character[]} others
 * @param {{mayGo: boolean, mayBeBot: boolean}} may
 * @param {(seat: Character | null) => void} onChange Null takes the seat away.
 */
function openSeat(seat, others, { mayGo, mayBeBot }, onChange) {
  const person = { ...seat, bot: undefined };
  const faces = el("div", "section faces");

  /** @param {Character} changed */
  const become = (changed) => {
    seat = changed;
    onChange(seat);
  };
  /** @param {Character} changes */
  const amend = (changes) => become({ ...Object.assign(person, changes) });

  const drawFaces = () => {
    const free = AVATARS.filter((free) => !others.some(({ avatar }) => avatar === free));
    const people = free.map((avatar) => ({
      value: avatar,
      label: nameOf({ avatar }),
      content: [portrait({ avatar })],
    }));
    const pickPerson = (/** @type {number} */ avatar) => {
      amend({ avatar });
      drawFaces();
    };
    const pickBot = (/** @type {string} */ bot) => {
      become({ bot });
      drawFaces();
    };
    const bots = mayBeBot && botPicker(seat.bot, pickBot);
    redraw(faces, picker(say("company.people"), people, seat.avatar ?? -1, pickPerson), bots);
    personal.hidden = Boolean(seat.bot);
  };

  const field = set(el("input"), { value: seat.nickname, maxlength: NICKNAME_LENGTH, autocomplete: "off" });
  // A spelling checker may send what is typed to its maker.
  field.spellcheck = false;
  field.addEventListener("input", () => amend({ nickname: field.value.normalize("NFC").trim() || undefined }));
  field.addEventListener("keydown", (event) => {
    // The Enter that finishes a Korean syllable is not yet the player's Enter.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    dialog.close();
  });

  const helps = ["off", ...HELPS].map((help) =>
    captioned(help, el("span", "pair", ...(HELP_PICTURES[help] ?? []).map((picture) => art(picture))), `help.${help}`),
  );
  const pickHelp = (/** @type {string} */ help) => amend({ help: help === "off" ? undefined : help });
  const personal = el(
    "div",
    "section",
    section(say("help.title"), picker(say("help.title"), helps, seat.help ?? "off", pickHelp)),
    el("label", "", say("company.nickname"), field),
  );

  const remove = () => {
    onChange(null);
    dialog.close();
  };
  const buttons = el(
    "div",
    "row",
    mayGo && action("remove", "close", say("company.remove"), remove),
    action("done", "check", say("button.done"), () => dialog.close(), "pill go"),
  );
  drawFaces();
  const dialog = openDialog("friends", say("company.title"), faces, personal, buttons);
  dialog.className = "long";
  return dialog;
}
