// Lays the legal moves on the controls. A control has `data-move` only while a tap would make that move.

import { JOKER, pictureName, pictures } from "../ui/cards.js";
import { art, el, fill, set, tile } from "../ui/dom.js";
import { FACTS } from "../ui/facts.js";
import { phrase } from "../ui/words.js";
import { light } from "./badges.js";

/** @import { Stage } from "./stage.js" */
/**
 * @typedef {object} Offer What a tap on one control does.
 * @property {string} [move]
 * @property {string} [first] A joker's choice that the same tap makes first.
 * @property {Picked} [pick] Or else, the first half of a move.
 *
 * @typedef {{object?: string, seat?: number}} Picked After a joker: the object of two, and the bag to ask.
 */

/**
 * What each control would do, whether or not a tap can be taken just now.
 * @param {Stage} stage
 * @param {string[]} legal
 */
export function offersOn(stage, legal) {
  const { board, seats, tray, view, picked } = stage;
  /** @type {Map<HTMLElement, Offer>} */
  const offers = new Map();
  const object = picked.object ?? pictures(view.dice ?? "").object;
  const mayChoose = (/** @type {string} */ start) => legal.some((move) => move.startsWith(`choose ${start}`));
  const isPlaceOpen = pictures(view.dice ?? "").place === JOKER && mayChoose(`${object}@`);

  if (legal.includes("roll")) offers.set(tray.dice.element, { move: "roll" });
  for (const [choice, offer] of jokerChoices(stage, mayChoose(""), mayChoose)) offers.set(choice, offer);
  for (const [slot, card] of board.cards.entries()) {
    const [move, first] = [`flip ${slot}`, `choose ${object}@${view.table[slot]}`];
    if (legal.includes(move)) offers.set(card, { move });
    else if (legal.includes(first) && picked.seat === undefined) offers.set(card, { move, first });
  }
  for (const [seat, pile] of seats.seats.entries()) {
    const mayPick = isPlaceOpen && FACTS.stealing.includes(view.rules) && view.scores[seat] && picked.seat !== seat;
    if (legal.includes(`ask ${seat}`)) offers.set(pile, { move: `ask ${seat}` });
    else if (mayPick) offers.set(pile, { pick: { ...picked, seat } });
  }
  return offers;
}

/**
 * @param {Stage} stage
 * @param {Map<HTMLElement, Offer>} offers
 */
export function markOffers({ board, seats, tray, view }, offers) {
  for (const control of [
    tray.dice.element,
    ...tray.choices.querySelectorAll("button"),
    ...board.cards,
    ...seats.seats,
  ]) {
    if (!(control instanceof HTMLButtonElement)) continue;
    const offer = offers.get(control);
    const action = offer?.pick && (control.matches(".back") ? "back" : "pick");
    set(control, {
      "data-move": offer?.move,
      "data-first": offer?.first,
      "data-action": action,
      "aria-disabled": !offer,
    });
  }
  // Tab stops only at the cards in play, or at the first; the arrow keys reach them all.
  for (const [slot, card] of board.cards.entries()) card.tabIndex = offers.has(card) || (!slot && !view.dice) ? 0 : -1;
}

/**
 * Draw the pictures to pick from, keeping those that are there already, and yield what each does.
 * @param {Stage} stage
 * @param {boolean} isChoosing
 * @param {(start: string) => boolean} mayChoose
 * @returns {Generator<[HTMLElement, Offer]>}
 */
function* jokerChoices({ tray, view, picked }, isChoosing, mayChoose) {
  const rolled = pictures(view.dice ?? "");
  const object = picked.object ?? rolled.object;
  const canGoBack = Object.keys(picked).length > 0;
  const faces = (object === JOKER ? FACTS.objects : FACTS.places).slice(0, view.size);
  const shown = isChoosing ? [...faces, ...(canGoBack ? ["back"] : [])] : [];

  if (tray.choices.dataset.shown !== shown.join()) {
    const hadFocus = tray.choices.contains(document.activeElement);
    fill(set(tray.choices, { "data-shown": shown.join() }), ...shown.map(choiceButton));
    tray.element.classList.toggle("choosing", isChoosing);
    if (hadFocus) (tray.choices.querySelector("button") ?? tray.dice.element).focus({ preventScroll: true });
  }

  const advice = Object.values(pictures(view.hint?.card ?? ""));
  for (const [index, choice] of [...tray.choices.querySelectorAll("button")].entries()) {
    const picture = faces[index];
    if (!picture) {
      yield [choice, { pick: picked.seat !== undefined && picked.object ? { object } : {} }];
      continue;
    }
    const isLit = advice.includes(picture) && (object === JOKER || advice.includes(object));
    const label = pictureName(picture);
    light(set(choice, { "aria-label": isLit ? phrase("table.lit", { label }) : label }), isLit);

    const isHalf = object === JOKER && rolled.place === JOKER;
    const card = object === JOKER ? `${picture}@${isHalf ? "" : rolled.place}` : `${object}@${picture}`;
    choice.classList.toggle("spent", !mayChoose(card));
    if (!mayChoose(card)) continue;
    if (isHalf) yield [choice, { pick: { object: picture } }];
    else if (picked.seat === undefined) yield [choice, { move: `choose ${card}` }];
    else yield [choice, { move: `ask ${picked.seat}`, first: `choose ${card}` }];
  }
}

/** @param {string} picture */
function choiceButton(picture) {
  if (picture !== "back") return set(el("button", "choice", el("span", "lift", tile(picture))), { type: "button" });
  return set(el("button", "choice back", art("back")), { type: "button", "aria-label": phrase("button.back") });
}
