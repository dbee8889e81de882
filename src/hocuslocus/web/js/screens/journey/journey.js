// The journey's map: where a child stands, what she has passed, and what is to come.

import { playEffect } from "../../audio/effects.js";
import { narrate, narrateNext } from "../../audio/narrator.js";
import { emote } from "../../stage/puppets.js";
import { children, lastChild, notePlayed, watchFamily } from "../../store/family.js";
import { progressOf, STOPS, stopsPassed, watchJourneys } from "../../store/journey.js";
import { nameOf, nameTag, portrait } from "../../ui/characters.js";
import { button, iconButton } from "../../ui/controls.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { el, fill, heading, set } from "../../ui/dom.js";
import { keepPlace } from "../../ui/history.js";
import { burst } from "../../ui/motion.js";
import { untilWatched } from "../../ui/pause.js";
import { homeButton } from "../../ui/screen.js";
import { writeSentence } from "../../ui/sentences.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { huddle } from "../home/huddle.js";
import { House } from "./house.js";
import { setOut } from "./set-out.js";

/** @import { Child } from "../../store/family.js" */
/** @import { Stop } from "../../ui/facts.js" */
/** @import { Visit } from "../visit.js" */
/**
 * @typedef {object} Arrival
 * @property {boolean} [isPassing] She is on her way to the next game, and only glances at the map.
 * @property {string} [from] The stop that she has just played.
 * @property {string} [who] Her id. Otherwise it is the child who played last.
 */

/** Long enough to find herself on the map. The witch may take a little longer. */
const GLANCE_MS = 2500;
const LONGEST_GLANCE_MS = 6000;

/** @param {Visit} visit */
export function open(visit) {
  new Journey(visit).arrive(/** @type {Arrival} */ (visit.place.about ?? {}));
}

/** @param {number} index */
function stopAt(index) {
  return /** @type {Stop} */ (STOPS[index]);
}

class Journey {
  #visit;
  #house;
  #child = lastChild();
  #chosen = 0;
  /** @type {number | undefined} */
  #peeked;
  #isPassing = false;
  #witch = portrait({ bot: "witch" });
  #line = set(el("p", "telling"), { "aria-live": "polite" });
  #who = set(
    button("travellers", () => this.#askWho()),
    { "data-action": "travellers" },
  );

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#house = new House((index) => this.#tapRoom(index), visit.signal);
    watchFamily(() => this.#catchUp(), visit.signal);
    watchJourneys(() => this.#catchUp(), visit.signal);
  }

  /** @param {Arrival} arrival */
  arrive({ isPassing, from, who }) {
    const { go, show } = this.#visit;
    const start = iconButton("journey", "play", phrase("home.play"), () => this.#play(), "round go start");
    const top = el(
      "div",
      "top",
      homeButton(() => go({ name: "home" })),
      heading("unseen", phrase("home.journey")),
      this.#who,
    );
    const guide = el("div", "guide", this.#witch, this.#line, start);
    this.#draw(who);
    show(set(el("div", "screen journey", top, this.#house.element, guide), { "data-scene": "journey" }));
    // A reload shows the map at rest.
    keepPlace({ name: "journey" });

    const last = STOPS.findIndex(({ name }) => name === from);
    const progress = progressOf(this.#child.id);
    this.#house.enter(last < 0 ? this.#herOwn : last);
    if (from === progress.stop) {
      this.#chosen = last;
      if (progress.isDone) this.#cheer(last);
      this.#say(progress.isDone ? "say.journey-done" : "say.journey-again");
      return;
    }
    if (last >= 0 && last === this.#herOwn - 1) this.#cheer(last);
    const said = this.#choose(this.#herOwn, narrateNext);
    if (isPassing) this.#passOn(said);
  }

  /** The stop that she plays next. */
  get #herOwn() {
    return Math.min(stopsPassed(progressOf(this.#child.id)), STOPS.length - 1);
  }

  #draw(who = this.#child.id) {
    const everyone = children();
    const child = everyone.find(({ id }) => id === who) ?? lastChild();
    this.#child = child;
    this.#house.draw(child, stopsPassed(progressOf(child.id)));
    const faces = [...everyone.filter(({ id }) => id !== child.id).slice(0, 2), child];
    set(fill(this.#who, huddle(faces)), { "aria-label": `${phrase("journey.who")} ${nameOf(child)}` });
    this.#who.hidden = everyone.length < 2;
  }

  /** Another tab may have moved her on. */
  #catchUp() {
    const before = this.#house.passed;
    this.#draw();
    if (this.#house.passed !== before) this.#choose(this.#herOwn);
  }

  /** @param {Promise<unknown>} said */
  async #passOn(said) {
    const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
    this.#isPassing = true;
    await Promise.all([wait(GLANCE_MS), Promise.race([said, wait(LONGEST_GLANCE_MS)])]);
    await untilWatched();
    if (this.#isPassing && !this.#visit.signal.aborted) this.#play();
  }

  /** @param {number} index */
  #tapRoom(index) {
    if (index === this.#chosen || index === this.#peeked) return this.#play(index);
    this.#isPassing = false;
    // The second tap on a room plays there, so it must be meant.
    spareFromDrumming([this.#house.room(index)]);
    if (index <= this.#herOwn) {
      playEffect("boing");
      this.#choose(index);
    } else {
      // A curious finger only peeks into a room further up: the big arrow still leads to her own game.
      playEffect("twinkle");
      this.#peek(index);
      this.#say(`say.stop-${stopAt(index).name}`, narrate);
    }
  }

  /** @param {number | undefined} index */
  #peek(index) {
    this.#peeked = index;
    this.#house.lightUp(index);
  }

  /** @param {number} index */
  #choose(index, speak = narrate) {
    this.#chosen = index;
    this.#peek(undefined);
    this.#house.enter(index);
    return this.#say(`say.stop-${stopAt(index).name}`, speak);
  }

  /** @param {string} key */
  #say(key, speak = narrateNext) {
    writeSentence(this.#line, key);
    emote(this.#witch, "wave");
    return speak(key);
  }

  /** @param {number} index The room that she has just won her star in. */
  #cheer(index) {
    playEffect("star");
    burst(this.#house.room(index), ["star", "sparkle"], 14);
  }

  #play(index = this.#chosen) {
    this.#isPassing = false;
    this.#visit.go(setOut(this.#child, stopAt(index)));
  }

  #askWho() {
    this.#isPassing = false;
    /** @param {Child} child */
    const pick = (child) => {
      closeDialogs();
      notePlayed([child]);
      this.#draw(child.id);
      this.#choose(this.#herOwn);
    };
    const faces = children().map((child) => {
      const face = button("guest", () => pick(child), portrait({ ...child, help: undefined }), nameTag(child));
      return set(face, { "data-action": "traveller" });
    });
    openDialog("friends", phrase("journey.who"), el("div", "guests journey-faces", ...faces));
  }
}
