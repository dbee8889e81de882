// The one owner of the view that is shown. Updates queue up, each event is shown in turn, and only then are
// moves on offer.

import { advance } from "./advance.js";
import { witness } from "./sightings.js";

/** @import { TableEvent, Update, View } from "../wire.js" */
/** @import { Sightings } from "./sightings.js" */
/**
 * @typedef {object} Step One event, and what lies on either side of it.
 * @property {TableEvent} event
 * @property {View} before
 * @property {View} after
 * @property {Sightings} sightings As they were before it.
 * @property {boolean} isHurried There is much to catch up on.
 *
 * @typedef {object} Viewer
 * @property {(step: Step) => Promise<void>} act Moves from one view to the next.
 * @property {(view: View, isFresh: boolean) => void} show A fresh view does not follow from the last.
 * @property {(at: number) => void} onShown All of that entry has been shown.
 * @property {() => void} onBusyChange
 */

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

/** @param {View | undefined} view */
function outline(view) {
  return JSON.stringify([view?.table, view?.scores, view?.misses]);
}

export class Playback {
  /** @type {View | undefined} */
  view;
  /** @type {Sightings} */
  sightings = {};
  /** @type {Update[]} */
  #queue = [];
  /** @type {string[]} */
  #legal = [];
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
  }

  /** None until all has been shown. */
  get legal() {
    return this.#queue.length ? [] : this.#legal;
  }

  /** @param {Update} update */
  async add(update) {
    this.#legal = update.legal;
    if (this.#queue.push(update) > 1) return;
    this.#viewer.onBusyChange();
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      await this.#play(next);
      this.#queue.shift();
    }
    this.#viewer.onBusyChange();
  }

  /** @param {Update} update */
  async #play({ before, events, view, at, reset }) {
    const missed = worthShowing(events);
    const isHurried = Boolean(before) && missed.length > MANY_EVENTS;
    // After a backup is restored, the room may not have the past that was shown.
    if (reset && view) this.#show(view, true);
    else if (before && missed[0]?.type !== "started") this.#show(before, outline(before) !== outline(this.view));

    for (const [index, event] of missed.entries()) {
      const { view: before, sightings } = this;
      const after = before ? advance(before, event) : event.type === "started" ? event.view : undefined;
      if (before && after) await this.#viewer.act({ event, before, after, sightings, isHurried });
      this.sightings = witness(sightings, event);
      this.view = after;
      // A hint or an ending is one entry with its move, and there is no moment between them.
      if (!after || missed[index + 1]?.at === event.at) continue;
      this.#show(after, event.type === "started");
      this.#viewer.onShown(event.at);
    }
    if (view) this.#show(view, false);
    this.#viewer.onShown(at);
  }

  /**
   * @param {View} view
   * @param {boolean} isFresh
   */
  #show(view, isFresh) {
    if (isFresh) this.sightings = {};
    this.view = view;
    this.#viewer.show(view, isFresh);
  }
}
