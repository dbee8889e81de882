// Each event, acted out on the table. An act changes the shown view by what its event says, and no more.

import { JOKER, pictureName, pictures } from "../cards.js";
import { art, el, tile } from "../dom.js";
import { animate, burst, centre, float, pop, translate } from "../motion.js";
import { settings } from "../saved.js";
import { play } from "../sound.js";
import { say } from "../words.js";

/** @import * as Wire from "../wire.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {Wire.TableEvent} event
 */
export async function act(table, event) {
  switch (event.type) {
    case "rolled":
      return rolled(table, event);
    case "chose":
      return chose(table, event);
    case "found":
      return found(table, event);
    case "missed":
      return missed(table, event);
    case "stole":
    case "kept":
      return given(table, event);
    case "denied":
      return denied(table, event);
    case "ended":
      return ended(table, event);
    case "hint":
      play("hint");
      return change(table, { hint: event });
    case "seats":
      table.room.company.seat(event.seats);
      return change(table, { seats: event.seats });
  }
}

/**
 * @param {Table} table
 * @param {Partial<Wire.View>} changes
 */
function change(table, changes) {
  table.view = { ...table.view, ...changes };
  table.draw();
}

/**
 * @param {Table} table
 * @param {Wire.Rolled} event
 */
async function rolled(table, { seat, dice }) {
  const { pace, company } = table.room;
  if (company.isBot(seat)) await pace.wait("ready");
  play("roll");
  table.tray.dice.tumble(dice, pace.ms("tumble"));
  await pace.wait("tumble");
  const hasJoker = Object.values(pictures(dice)).includes(JOKER);
  change(table, { dice, sought: hasJoker ? undefined : dice });
  table.cue();
  if (!hasJoker) return;
  play("joker");
  burst(table.tray.dice.element);
  await pace.wait("admire");
}

/**
 * @param {Table} table
 * @param {Wire.Chose} event
 */
async function chose(table, { seat, card }) {
  if (table.room.company.isBot(seat)) await table.room.pace.wait("think");
  table.picked = undefined;
  change(table, { sought: card, hint: undefined });
  table.cue();
}

/**
 * Let everyone follow a move that was not made at this device. A bot also seems to think.
 * @param {Table} table
 * @param {number} seat
 * @param {Element} target
 */
async function point({ room: { company, pace }, seats }, seat, target) {
  if (company.isMine(seat)) return;
  if (company.isBot(seat)) {
    seats.react(seat, "think");
    await pace.wait("think");
  }
  const [from, to] = [centre(seats.bag(seat)), centre(target)];
  const hand = float(art("hand", "pointer"), to);
  const transform = [translate(from), translate(to), `${translate(to)} scale(0.8)`];
  animate(hand, { transform, offset: [0, 0.75, 1] }, pace.ms("point"));
  await pace.wait("point");
  hand.remove();
}

/**
 * @param {Table} table
 * @param {Wire.Found | Wire.Missed} event
 */
async function turnUp(table, { seat, slot, card }) {
  const element = table.board.cards[slot] ?? table.board.element;
  await point(table, seat, element);
  play("flip");
  table.board.turnUp(slot, card, table.room.pace.ms("flip"));
  change(table, { hint: undefined });
  await table.room.pace.wait("flip");
  const detail = say("say.where", table.board.position(slot));
  return { element, detail, object: pictureName(pictures(card).object) };
}

/**
 * Send a floating card on to an element.
 * @param {Table} table
 * @param {HTMLElement} card
 * @param {Element} target
 * @param {number[]} scales At the start and the end.
 */
async function fly({ room: { pace } }, card, target, [start, end] = [1, 0.25]) {
  const from = card.style.transform;
  card.style.transform = translate(centre(target));
  const transform = [`${from} scale(${start})`, `${card.style.transform} scale(${end})`];
  animate(card, { transform }, pace.ms("fly"), { fill: "forwards" });
  await pace.wait("fly");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} cards
 */
function score(table, seat, cards) {
  change(table, { scores: table.view.scores.map((score, other) => (other === seat ? score + cards : score)) });
}

/**
 * Clear away the last roll.
 * @param {Table} table
 * @param {number} turn
 */
function next(table, turn, isAgain = false) {
  table.seats.calm();
  change(table, { turn, dice: undefined, sought: undefined, hint: undefined });
  table.cue(isAgain);
}

/**
 * @param {Table} table
 * @param {Wire.Found} event
 */
async function found(table, event) {
  const { seat, slot, card } = event;
  const { element, object, detail } = await turnUp(table, event);
  play("found");
  element.querySelector(".front")?.classList.add("right");
  burst(element);
  table.seats.react(seat, "cheer");
  table.tray.tell(say("say.found", { name: table.name(seat), object }), { detail });
  await table.room.pace.wait("admire");

  const flying = float(tile(pictures(card).object, "flying"), centre(element));
  table.board.forget();
  change(table, { table: table.view.table.map((place, other) => (other === slot ? null : place)) });
  await fly(table, flying, table.seats.bag(seat));
  flying.remove();
  score(table, seat, 1);
  next(table, seat, true);
}

/**
 * @param {Table} table
 * @param {Wire.Missed} event
 */
async function missed(table, event) {
  const { pace, company } = table.room;
  const { object, detail } = await turnUp(table, event);
  const isLesson = company.isMine(event.seat) && table.coach.teach("miss");
  const text = say("say.missed", { object });
  play("missed");
  table.seats.react(event.seat, "sigh");
  table.tray.tell(text, { detail, aloud: isLesson ? `${text} ${say("lesson.miss")}` : text });
  change(table, { candle: event.candle });

  if (settings.pace === "tap" && !pace.isHurried) {
    // The second half of a double tap must not count.
    await pace.wait("ask");
    await table.tray.untilTapped(table.element);
  } else {
    await pace.wait("learn");
    if (isLesson) await pace.wait("learn");
  }
  table.board.turnDown(event.slot, pace.ms("flip"));
  await pace.wait("flip");
  table.board.forget();
  if (isLesson) table.coach.passed();
  await pass(table, event);
}

/**
 * @param {Table} table
 * @param {Wire.Missed | Wire.Denied} event
 */
async function pass(table, { seat, next: turn }) {
  change(table, { misses: table.view.misses.map((count, other) => (other === seat ? count + 1 : count)) });
  if (table.view.candle === 0) return;
  next(table, turn);
  if (table.room.company.isBot(turn)) await table.room.pace.wait("pause");
}

/**
 * @param {Table} table
 * @param {Wire.Stole | Wire.Kept | Wire.Denied} event
 */
async function ask(table, { seat, asked }) {
  await point(table, seat, table.seats.bag(asked));
  change(table, { hint: undefined });
  play("ask");
  table.tray.tell(asked === seat ? say("say.ask-self") : say("say.ask", { name: table.name(asked) }));
  const question = float(art("question", "flying"), centre(table.seats.bag(asked)));
  pop(question.firstElementChild);
  await table.room.pace.wait("ask");
  question.remove();
}

/**
 * @param {Table} table
 * @param {Wire.Stole | Wire.Kept} event
 */
async function given(table, event) {
  const { seat } = event;
  const holder = event.type === "stole" ? event.holder : seat;
  const { object, place } = pictures(event.card);
  await ask(table, event);

  const words = { name: table.name(seat), holder: table.name(holder), object: pictureName(object) };
  table.tray.tell(say(`say.${event.type}`, words));
  table.seats.react(holder, "cheer");
  play("found");
  const both = el("span", "flying shown", tile(place, "where"), tile(object, "what"));
  const card = float(both, centre(table.seats.bag(holder)));
  score(table, holder, -1);
  await fly(table, card, table.board.element, [0.2, 1]);
  burst(both);
  table.seats.react(seat, "cheer");
  await table.room.pace.wait("ask");
  await fly(table, card, table.seats.bag(seat), [1, 0.15]);
  card.remove();
  score(table, seat, 1);
  next(table, seat, true);
}

/**
 * @param {Table} table
 * @param {Wire.Denied} event
 */
async function denied(table, event) {
  await ask(table, event);
  play("missed");
  table.seats.react(event.seat, "sigh");
  table.seats.react(event.asked, "no");
  table.tray.tell(say("say.denied"));
  await table.room.pace.wait("refuse");
  await pass(table, event);
}

/**
 * @param {Table} table
 * @param {Wire.Ended} event
 */
async function ended(table, { winners, scores, cleared, piles }) {
  const cards = (piles ?? []).flat().filter((card) => pictures(card).place === cleared);
  const objects = cards.map((card) => tile(pictures(card).object));
  const picture = cleared ? tile(cleared, "emptied") : art("asleep", "emptied");
  table.board.element.append(el("div", "cleared", picture, el("div", "hoard", ...objects)));
  table.tray.tell(cleared ? say("say.cleared", { where: say(`in.${cleared}`) }) : say("say.candle-out"));
  play(cleared ? "joker" : "missed");
  pop(picture);
  if (cleared) burst(picture, undefined, 14);
  await table.room.pace.wait("cleared");
  table.view = { ...table.view, over: true, winners, scores, cleared, piles };
}
