// The table as it is seen. It draws the view that it is given and offers the moves that it is given,
// and knows nothing of where they come from.

import { JOKER, pictures } from "../ui/cards.js";
import { el } from "../ui/dom.js";
import { wiggle } from "../ui/motion.js";
import { isPaused } from "../ui/pause.js";
import { isUnsettled, settle, spareFromDrumming } from "../ui/settle.js";
import { Board } from "./board.js";
import { cue } from "./cues.js";
import { drawMeter } from "./meter.js";
import { markOffers, offersOn } from "./offers.js";
import { Seats } from "./seats.js";
import { Tray } from "./tray.js";

/** @import { Player } from "../play/players.js" */
/** @import { View } from "../wire.js" */
/** @import { Offer, Picked } from "./offers.js" */
/**
 * @typedef {object} Callbacks
 * @property {(move: string, next?: string) => void} onMove `next` is the second move of one tap.
 * @property {() => void} onOffers What can be tapped has been laid out afresh.
 */

export class Stage {
  /** @type {Picked} */
  picked = {};
  /** @type {Map<HTMLElement, Offer>} What a tap would do now. */
  offers = new Map();
  meter = el("div", "meter");
  /** @type {string[]} */
  #legal = [];
  #callbacks;
  /** What the last cue was about. */
  #cued = { turn: "", moment: "" };

  /**
   * @param {View} view
   * @param {Player[]} players
   * @param {Callbacks} callbacks
   * @param {AbortSignal} signal
   */
  constructor(view, players, callbacks, signal) {
    this.view = view;
    this.players = players;
    this.#callbacks = callbacks;
    this.board = new Board(view);
    this.seats = new Seats(view, players);
    this.tray = new Tray(view.size);
    const felt = el("div", "felt", this.board.element);
    this.element = el("div", "screen table", this.seats.element, felt, this.tray.element);
    this.element.dataset.scene = "table";
    this.element.style.setProperty("--size", String(view.size));
    this.element.addEventListener("click", ({ target }) => this.#tap(target));
    for (const type of ["settlechange", "pausechange"]) addEventListener(type, () => this.#layOffers(), { signal });

    const sizer = new ResizeObserver(() => this.#fit(felt));
    sizer.observe(felt);
    signal.addEventListener("abort", () => sizer.disconnect());
  }

  /**
   * @param {View} view
   * @param {Player[]} players
   */
  draw(view = this.view, players = this.players) {
    this.view = view;
    this.players = players;
    if (view.sought || !view.dice) this.picked = {};
    const { picked } = this;
    const { object, place } = pictures(view.dice ?? "");
    // Before a joker is chosen, a move is lit only if a tap there would seek the card advised.
    const isReady = view.sought || (place === JOKER && view.hint?.card.startsWith(`${picked.object ?? object}@`));
    const lit = isReady && picked.seat === undefined ? (view.hint?.moves ?? []) : [];
    const isChoosingObject = Boolean(view.dice) && !view.sought && (picked.object ?? object) === JOKER;
    this.board.draw(view, lit, picked.seat !== undefined || (isChoosingObject && place === JOKER));
    this.seats.draw(view, players, lit, picked.seat);
    this.tray.dice.draw(view.sought ?? (picked.object ? `${picked.object}@*` : view.dice));
    drawMeter(this.meter, view);
  }

  /** Say what the game is waiting for, if that is news. */
  cue() {
    const { turn, misses, dice, sought } = this.view;
    const now = { turn: [turn, misses].join(), moment: JSON.stringify([dice, sought, this.picked]) };
    if (now.turn === this.#cued.turn && now.moment === this.#cued.moment) return;
    cue(this, now.turn === this.#cued.turn);
    this.#cued = now;
  }

  /** @param {string[]} legal */
  offer(legal) {
    const isNews = legal.length > 0 && this.#legal.length === 0;
    this.#legal = legal;
    // To roll cannot be a mistake, and a child who drums on the dice is waiting for just that.
    if (isNews && !legal.includes("roll")) spareFromDrumming([...offersOn(this, legal).keys()]);
    this.#layOffers();
  }

  /** Wiggle whatever can be tapped. */
  beckon() {
    for (const control of this.offers.keys()) wiggle(control.firstElementChild);
  }

  #layOffers() {
    const offers = offersOn(this, this.#legal);
    this.offers = isUnsettled() || isPaused() ? new Map() : offers;
    markOffers(this, this.offers);
    this.draw();
    this.#focusOffer();
    this.#callbacks.onOffers();
  }

  /** @param {EventTarget | null} target */
  #tap(target) {
    const control = target instanceof Element ? target.closest("button") : null;
    const { move, first, pick } = (control && this.offers.get(control)) ?? {};
    if (move) this.#callbacks.onMove(first ?? move, first && move);
    else if (pick) {
      this.picked = pick;
      settle();
      this.cue();
    } else if (this.offers.size && control?.matches(".card, .seat, .dice")) {
      if (control.matches(".dice")) this.tray.repeat();
      this.beckon();
    }
  }

  /** Bring the focus to what can be done now, unless the player has taken it elsewhere on purpose. */
  #focusOffer() {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && (this.offers.has(focused) || focused.matches(".bar button"))) return;
    [...this.offers.keys()][0]?.focus({ preventScroll: true });
  }

  /**
   * The cards take all the room that the rest can spare, in whole pixels, so that twins are exactly alike.
   * @param {HTMLElement} felt
   */
  #fit(felt) {
    const { size } = this.view;
    const side = Math.min(felt.clientWidth, felt.clientHeight);
    const seam = Math.floor(side / 64);
    const card = Math.floor((side - (size - 1) * seam) / size);
    for (const [name, px] of Object.entries({ board: side, seam, card })) {
      this.element.style.setProperty(`--${name}`, `${px}px`);
    }
  }
}
