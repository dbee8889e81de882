// One seat's dialog. Nothing changes until Done, so that it is safe to look around.

import { children, NICKNAME_LENGTH, newChild, usualHelp } from "../../store/family.js";
import { nameOf, nameTag, portrait } from "../../ui/characters.js";
import { picker, toggle } from "../../ui/controls.js";
import { answerButton, openDialog } from "../../ui/dialog.js";
import { el, redraw, set } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { isInFont } from "../../ui/font.js";
import { phrase } from "../../ui/words.js";
import { botPicker } from "./bots.js";

/** @import { Character } from "../../ui/characters.js" */

/**
 * @param {Character} seat
 * @param {Character[]} others
 * @param {boolean} mayGo Another person plays, so this seat may be a bot's, or nobody's.
 * @param {(seat: Character | null) => void} onDone Null takes the seat away.
 */
export function openSeat(seat, others, mayGo, onDone) {
  const faces = el("div", "section faces");
  const personal = el("div", "section");
  /** Whoever takes a picture that no other child has. */
  const owner = seat.bot ? newChild(0) : seat;
  /** @type {Map<string | undefined, Character>} By child, only what is changed here: another tab may change the rest. */
  const changes = new Map();
  let { bot } = seat;
  let child = owner;
  let isFireflyChosen = false;

  const stored = (/** @type {Character} */ one) => children().find(({ id }) => id === one.id) ?? one;
  const latest = (/** @type {Character} */ one) => ({ ...stored(one), ...changes.get(one.id) });
  const amend = (/** @type {Character} */ more) => changes.set(child.id, { ...changes.get(child.id), ...more });
  const wearer = (/** @type {number} */ avatar) =>
    children().find((one) => one.avatar === avatar && one.id !== owner.id);

  const draw = () => {
    const free = FACTS.avatars.filter((free) => !others.some(({ avatar }) => avatar === free));
    const people = free.map((avatar) => {
      const known = wearer(avatar);
      const content = [portrait({ avatar }), known?.nickname && nameTag(known)];
      return { value: avatar, label: nameOf(known ?? { avatar }), content };
    });
    const pickPerson = (/** @type {number} */ avatar) => {
      [bot, child] = [undefined, wearer(avatar) ?? owner];
      const was = latest(child);
      // Until somebody decides about the firefly, it comes and goes with a child's picture.
      const isUsual = !isFireflyChosen && was.help === usualHelp(was) && usualHelp(was) !== usualHelp({ avatar });
      amend(isUsual ? { avatar, help: usualHelp({ avatar }) } : { avatar });
      draw();
    };
    const pickBot = (/** @type {string} */ picked) => {
      bot = picked;
      draw();
    };
    const chosen = bot ? -1 : (latest(child).avatar ?? -1);
    redraw(faces, picker(phrase("company.people"), people, chosen, pickPerson), mayGo && botPicker(bot, pickBot));
    const switchFirefly = (/** @type {boolean} */ isOn) => {
      isFireflyChosen = true;
      // A level that the family has stored comes back as it was.
      amend({ help: isOn ? (stored(child).help ?? "auto") : undefined });
    };
    const firefly = toggle("firefly", phrase("help.title"), Boolean(latest(child).help), switchFirefly);
    const name = nicknameField(
      latest(child).nickname,
      (nickname) => amend({ nickname }),
      () => done.click(),
    );
    redraw(personal, set(firefly, { "data-action": "firefly" }), name);
    // Its room is kept, so that no button moves under the finger.
    personal.style.visibility = bot ? "hidden" : "";
  };

  const done = answerButton("done", "check", "button.done", () => onDone(bot ? { bot } : latest(child)));
  const remove = mayGo && answerButton("remove", "erase", "company.remove", () => onDone(null), "pill");
  draw();
  openDialog("friends", phrase("company.title"), faces, personal, el("div", "row", remove, done)).className = "long";
}

/**
 * @param {string | undefined} nickname
 * @param {(nickname: string | undefined) => void} onType
 * @param {() => void} finish
 */
export function nicknameField(nickname, onType, finish) {
  const field = set(el("input"), { value: nickname, maxlength: NICKNAME_LENGTH, autocomplete: "off" });
  // A spelling checker may send what is typed to its maker.
  field.spellcheck = false;
  const chooseFont = () => field.classList.toggle("plain-font", !isInFont(field.value.normalize("NFC")));
  chooseFont();
  field.addEventListener("input", () => {
    onType(field.value.normalize("NFC").trim() || undefined);
    chooseFont();
  });
  field.addEventListener("keydown", (event) => {
    // The Enter that finishes a Korean syllable is not yet the player's Enter.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish();
  });
  return el("label", "", phrase("company.nickname"), field);
}
