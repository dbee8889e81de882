// Lays the legal moves on the controls. A control has `data-move` only while a tap would make that move.

import { JOKER, OBJECTS, PLACES, pictureName, pictures } from "../cards.js";
import { button, iconButton } from "../controls.js";
import { el, fill, set, tile } from "../dom.js";
import { say } from "../words.js";
import { light } from "./board.js";

/** @import { Table } from "./table.js" */

/**
 * @param {HTMLElement} control
 * @param {string | false | undefined} move
 * @param {string} [first] A joker's choice that the same tap makes first.
 */
function mark(control, move, first) {
  if (!(control instanceof HTMLButtonElement)) return;
  set(control, { "data-move": move || null, "data-first": (move && first) || null, "aria-disabled": !move });
}

/**
 * @param {Table} table
 * @param {string[]} legal
 * @param {boolean} isChoosing
 */
export function layOffers(table, legal, isChoosing) {
  const { board, seats, tray, view } = table;
  const ifLegal = (/** @type {string} */ move) => legal.includes(move) && move;
  const object = table.picked ?? pictures(view.dice ?? "").object;

  mark(tray.dice.element, ifLegal("roll"));
  for (const [seat, pile] of seats.seats.entries()) mark(pile, ifLegal(`ask ${seat}`));
  for (const [slot, card] of board.cards.entries()) {
    const choice = ifLegal(`choose ${object}@${view.table[slot]}`);
    mark(card, choice ? `flip ${slot}` : ifLegal(`flip ${slot}`), choice || undefined);
    // Tab stops only at the cards in play, or at the first; the arrow keys reach them all.
    card.tabIndex = card.dataset.move || (slot === 0 && !view.dice) ? 0 : -1;
  }

  const hadFocus = tray.choices.contains(document.activeElement);
  tray.things.classList.toggle("choosing", isChoosing);
  fill(tray.choices, ...(isChoosing ? jokerChoices(table, object, legal) : []));
  if (hadFocus) (tray.choices.querySelector("button") ?? tray.dice.element).focus({ preventScroll: true });
}

/**
 * @param {Table} table
 * @param {string} object
 * @param {string[]} legal
 */
function jokerChoices(table, object, legal) {
  const { size, dice = "", hint } = table.view;
  const { place } = pictures(dice);
  const advice = Object.values(pictures(hint?.card ?? ""));

  const choices = (object === JOKER ? OBJECTS : PLACES).slice(0, size).map((picture) => {
    const content = el("span", "lift", tile(picture));
    const isLit = advice.includes(picture) && (object === JOKER || advice.includes(object));
    const label = isLit ? say("table.lit", { label: pictureName(picture) }) : pictureName(picture);
    let choice = set(el("button", "choice", content), { type: "button" });
    if (object === JOKER && place === JOKER) {
      const isOpen = legal.some((move) => move.startsWith(`choose ${picture}@`));
      choice = button("choice", () => table.pick(picture), content);
      set(choice, { "data-action": isOpen ? "pick" : null, "aria-disabled": !isOpen });
    } else {
      const move = object === JOKER ? `choose ${picture}@${place}` : `choose ${object}@${picture}`;
      mark(choice, legal.includes(move) && move);
    }
    light(choice, isLit);
    return set(choice, { "aria-label": label });
  });
  const back = iconButton("back", say("button.back"), () => table.pick(undefined), "choice back");
  return table.picked ? [...choices, back] : choices;
}
