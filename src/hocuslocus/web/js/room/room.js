// A visit to a room. Updates queue up, each event is shown in turn, and only then are moves offered.

import { apologise, notice } from "../dialogs/dialog.js";
import { show } from "../dom.js";
import { Lobby } from "../lobby/lobby.js";
import { forgetSession, keepSession } from "../saved.js";
import { isSettling } from "../settle.js";
import { act } from "../table/acts.js";
import { End } from "../table/end.js";
import { Table } from "../table/table.js";
import { hush } from "../voice.js";
import { say } from "../words.js";
import { Company } from "./company.js";
import { Connection } from "./connection.js";
import { Pace } from "./pace.js";

/** @import { App } from "../main.js" */
/** @import { Session } from "../saved.js" */
/** @import { TableEvent, Update, View } from "../wire.js" */

const MANY_EVENTS = 40;

/**
 * Of the games that a device slept through: the end of the one that it was in, and the latest.
 * @param {TableEvent[]} events
 */
function worthShowing(events) {
  const types = events.map(({ type }) => type);
  const start = types.indexOf("started");
  if (start < 0) return events;
  const ending = types.lastIndexOf("ended", start) + 1;
  return [...events.slice(0, ending), ...events.slice(types.lastIndexOf("started"))];
}

export class Room {
  #left = new AbortController();
  /** @type {Update[]} */
  #queue = [];
  /** @type {string[]} */
  #legal = [];
  /** @type {Lobby | Table | End | undefined} */
  #screen;
  /** @type {string | undefined} The second half of a tap that makes two moves. */
  #follow;
  #arrive = () => {};

  /**
   * @param {App} app
   * @param {Session} session
   */
  constructor(app, session) {
    this.app = app;
    this.session = session;
    this.signal = this.#left.signal;
    this.company = new Company(session);
    this.pace = new Pace(this.signal);
    this.connection = new Connection(session, this, this.signal);
    /** @type {Promise<void>} Settles at the first answer, or the first failure. */
    this.arrived = new Promise((resolve) => {
      this.#arrive = resolve;
    });
    keepSession(session);
    addEventListener("settlechange", () => this.#offer(), { signal: this.signal });
  }

  leave() {
    this.#left.abort();
    this.#arrive();
    notice(null);
    hush();
  }

  /**
   * @param {string} move
   * @param {string} [follow] A move to make as soon as that one is accepted.
   */
  play(move, follow) {
    this.#follow = follow;
    this.#legal = [];
    this.connection.send({ type: "move", move });
    this.#offer();
  }

  /** @param {Update} update */
  onUpdate(update) {
    const follow = this.#follow;
    this.#follow = undefined;
    this.#legal = update.legal;
    if (update.protocol) {
      this.company.device = update.device;
      this.#arrive();
      notice(null);
    } else if (follow && update.legal.includes(follow)) this.play(follow);
    if (this.#queue.push(update) === 1) this.#playBack();
  }

  /** @param {number[]} devices */
  onPresence(devices) {
    this.company.here = devices;
    this.#screen?.draw();
  }

  onLost() {
    this.#arrive();
    this.#offer();
    notice(say("notice.away"));
  }

  /** @param {string} code */
  onError(code) {
    if (code === "token" || code === "no_room") {
      forgetSession(this.session);
      this.app.home();
    } else if (this.connection.isLive) {
      this.connection.reconnect();
    } else if (code === "storage" && !this.#screen) {
      this.app.home();
      return apologise("unreadable");
    } else return;
    // When another tab moved first, catching up says it all.
    if (code !== "stale" && code !== "not_your_turn") apologise(code);
  }

  #offer() {
    const legal = this.connection.isLive && !this.#queue.length ? this.#legal : [];
    const isHeld = isSettling() || document.querySelector("dialog[open]") !== null;
    if (this.#screen instanceof Table) this.#screen.offer(legal, isHeld);
  }

  async #playBack() {
    this.#offer();
    for (let update = this.#queue[0]; update; update = this.#queue[0]) {
      await this.#show(update);
      if (this.signal.aborted) return;
      this.#queue.shift();
    }
    this.#offer();
  }

  /** @param {Update} update */
  async #show({ before, events, view, at }) {
    const missed = worthShowing(events);
    if (before && !this.#screen && missed[0] && missed[0].type !== "started") this.#take(before);
    this.pace.isHurried = Boolean(before) && missed.length > MANY_EVENTS;

    for (const [index, event] of missed.entries()) {
      if (this.#screen instanceof Table) await this.pace.watched();
      if (event.type === "started") {
        if (this.#screen instanceof End) await this.#screen.seen;
        this.#take(event.view, true);
      } else if (this.#screen instanceof Table) {
        await act(this.#screen, event);
        if (event.type === "ended") this.#take(this.#screen.view);
      }
      if (missed[index + 1]?.at !== event.at) this.#keep(event.at);
    }
    this.pace.isHurried = false;
    if (view) this.#take(view);
    this.#keep(at);
  }

  /** @param {number} at */
  #keep(at) {
    const view = this.#screen?.view;
    const over = view?.over && view.devices.length === 1;
    if (!this.signal.aborted) keepSession(Object.assign(this.session, { at, over }));
  }

  /** @param {View} view */
  #take(view, isNewGame = false) {
    if (this.signal.aborted) return;
    const Screen = !view.started ? Lobby : view.over ? End : Table;
    this.company.seat(view.seats);
    if (this.#screen instanceof Screen && !isNewGame) {
      this.#screen.view = view;
      this.#screen.draw();
    } else {
      this.#screen = new Screen(this, view);
      show(this.#screen.element);
      this.#screen.begin();
    }
  }
}
