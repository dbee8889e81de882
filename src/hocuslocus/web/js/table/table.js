// The table: it draws the view that has been shown so far, and offers the moves that it is given.

import { cardName, JOKER, pictureName, pictures } from "../cards.js";
import { spokenName } from "../characters.js";
import { iconButton } from "../controls.js";
import { confirmLeaving } from "../dialogs/dialog.js";
import { settingsButton } from "../dialogs/settings.js";
import { el, heading, set } from "../dom.js";
import { animate, wiggle } from "../motion.js";
import { settings } from "../saved.js";
import { settle } from "../settle.js";
import { play } from "../sound.js";
import { speak } from "../voice.js";
import { say } from "../words.js";
import { drawAbsence } from "./absence.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { listenForArrows, listenForTaps } from "./input.js";
import { drawMeter } from "./meter.js";
import { layOffers } from "./offers.js";
import { Seats } from "./seats.js";
import { Tray } from "./tray.js";

/** @import { Room } from "../room/room.js" */
/** @import { View } from "../wire.js" */

const IDLE_MS = 6000;

export class Table {
  /** @type {string | undefined} The object picked so far, after two jokers. */
  picked;
  /** @type {string[]} */
  #legal = [];
  #meter = el("div", "meter");
  #absence = el("div", "absence");
  #timer = 0;
  #cued = "";

  /**
   * @param {Room} room
   * @param {View} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
    this.board = new Board(view);
    this.seats = new Seats(room.company, view);
    this.tray = new Tray(view);
    this.coach = new Coach(() => this.#focusOffer());

    const leave = iconButton("home", say("button.home"), () => confirmLeaving(room.app.home));
    const middle = el("div", "middle", this.#absence, this.coach.element, this.#meter);
    const bar = el("div", "bar", set(leave, { "data-action": "home" }), middle, settingsButton(room.app));
    const parts = [bar, this.seats.element, this.board.element, this.tray.element];
    this.element = el("div", "screen table", heading("unseen", say("table.title")), ...parts);
    this.element.classList.toggle("crowded", view.seats.length > 3 || view.rules === "together");
    this.element.dataset.scene = "table";
    this.element.style.setProperty("--size", String(view.size));

    listenForTaps(this.element, (control) => this.#tap(control));
    listenForArrows(this.board);
    new ResizeObserver(() => this.element.isConnected && this.coach.lesson && this.#teach()).observe(this.element);
  }

  begin() {
    this.offer([]);
    for (const [slot, card] of this.board.cards.entries()) {
      const frames = { transform: ["scale(0) rotate(-40deg)", "none"] };
      animate(card.querySelector(".turner"), frames, 260, { delay: slot * 14, fill: "backwards" });
    }
    navigator.wakeLock?.request().catch(() => {});
    this.cue();
  }

  draw() {
    const { view } = this;
    const { object, place } = pictures(view.dice ?? "");
    // Before a joker is chosen, only a card can be lit, and only if a tap on it would seek the card advised.
    const isReady = place === JOKER && view.hint?.card.startsWith(`${this.picked ?? object}@`);
    const lit = (view.hint?.moves ?? []).filter((move) => view.sought || (isReady && move.startsWith("flip")));
    this.board.draw(view, lit);
    this.seats.draw(view, lit);
    this.tray.draw(view, this.room.company.character(view.turn), this.picked);
    drawMeter(this.#meter, view);
    drawAbsence(this.#absence, this.room, view);
  }

  /** @param {number} seat */
  name(seat) {
    return spokenName(this.room.company.character(seat));
  }

  /** Say what the game is waiting for. */
  cue(isAgain = false) {
    const { turn, dice, sought, seats } = this.view;
    const { company } = this.room;
    const [name, isMine] = [this.name(turn), company.isMine(turn)];
    const object = this.picked ?? pictures(dice ?? "").object;
    this.#cued = this.#moment;
    if (sought) {
      const card = cardName(sought);
      this.tray.tell(say(isMine ? "say.seek" : "say.seeks", { name, card }), isMine ? {} : { aloud: card });
    } else if (dice) {
      const pick = object === JOKER ? "say.pick-object" : "say.pick-place";
      this.tray.tell(say(isMine ? pick : "say.joker", { name, object: pictureName(object) }));
    } else if (isAgain) {
      this.tray.tell(say(isMine ? "say.again" : "say.turn", { name }), { aloud: "" });
    } else {
      const isAlone = seats.filter((_, seat) => company.isMine(seat)).length === 1;
      if (isMine) play("turn");
      this.tray.tell(say(isMine && isAlone ? "say.your-turn" : "say.turn", { name }));
    }
  }

  get #moment() {
    return [this.view.turn, this.view.dice, this.view.sought, this.picked].join();
  }

  /**
   * @param {string[]} moves
   * @param {boolean} isHeld They cannot be made just yet, though a joker's choices stay in sight.
   */
  offer(moves, isHeld = false) {
    const legal = isHeld ? [] : moves;
    const isChoosing = moves.some((move) => move.startsWith("choose"));
    this.#legal = legal;
    clearTimeout(this.#timer);
    if (this.coach.lesson !== "miss") this.coach.stop();
    layOffers(this, legal, isChoosing);
    this.draw();
    if (!legal.length) return;
    if (this.#cued !== this.#moment) this.cue();
    this.#focusOffer();
    if (settings.autoRoll && legal.includes("roll")) {
      this.#later(() => this.#tap(this.tray.dice.element), this.room.pace.ms("ready"));
    } else {
      if (this.#teach()) speak(`${this.view.dice ? this.tray.line : ""} ${say(`lesson.${this.coach.lesson}`)}`);
      this.#later(() => this.#beckon(), IDLE_MS);
    }
  }

  /** @param {string | undefined} object */
  pick(object) {
    this.picked = object;
    settle();
  }

  /** @param {HTMLElement} control */
  #tap(control) {
    const { move, first } = control.dataset;
    if (move) {
      this.coach.passed(move);
      this.room.play(first ?? move, first && move);
    } else if (this.#legal.length && control.matches(".card, .seat, .dice, .sought")) this.#beckon();
  }

  /** @param {string} within */
  #offered(within = "") {
    const controls = this.element.querySelectorAll(`${within} :is([data-move], [data-action="pick"])`);
    return /** @type {HTMLElement[]} */ ([...controls]);
  }

  /** Bring the focus to what can be done now, unless the player has taken it elsewhere on purpose. */
  #focusOffer() {
    const focused = document.activeElement;
    if (focused?.matches("[data-move], .round") && focused.getClientRects().length) return;
    const [first] = [...this.#offered(".tray"), ...this.#offered(".board")];
    (first ?? this.tray.dice.element).focus({ preventScroll: true });
  }

  #teach() {
    const { coach } = this;
    const [cards, tray] = [this.#offered(".board"), this.#offered(".tray")];
    const piles = this.#offered(".seats").filter((pile) => !pile.matches("[aria-current]"));
    if (tray.length) return coach.teach(this.#legal.includes("roll") ? "roll" : "joker", tray);
    return cards.length > 0 && (coach.teach("find", cards) || (piles.length > 0 && coach.teach("ask", piles)));
  }

  /** Wiggle whatever can be tapped, and again after a while. */
  #beckon() {
    for (const control of this.#offered()) wiggle(control.firstElementChild);
    if (!settings.autoRoll || this.view.dice) this.#later(() => this.#beckon(), IDLE_MS);
  }

  /**
   * @param {() => void} action
   * @param {number} ms
   */
  #later(action, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.isConnected && action(), ms);
  }
}
