// A visit to a room: it joins the link to the playback, and puts up the scene that the view calls for.

import { hush } from "../../audio/narrator.js";
import { Refusal, withinLimit } from "../../link/ask.js";
import { connect, openRoom } from "../../link/link.js";
import { Playback } from "../../play/playback.js";
import { playersOf, seated } from "../../play/players.js";
import { watchFamily } from "../../store/family.js";
import { forgetGame, keepGame } from "../../store/games.js";
import { apologise } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { keepPlace } from "../../ui/history.js";
import { End } from "../end/end.js";
import { Game } from "../game/game.js";
import { Lobby } from "../lobby/lobby.js";

/** @import { Command } from "../../link/link.js" */
/** @import { Step } from "../../play/playback.js" */
/** @import { KeptGame } from "../../store/games.js" */
/** @import { Update, View } from "../../wire.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Moment, Scene, Wings } from "./scene.js" */

/** @param {Visit} visit */
export async function open(visit) {
  const { game, wish } = visit.place;
  const kept = game ?? (wish && (await openRoom(wish, visit.signal)));
  if (!kept) throw new Refusal("no_room");
  if (!visit.signal.aborted) await withinLimit(new Room(visit, kept).entered);
}

class Room {
  #visit;
  #game;
  #link;
  #playback = new Playback(this);
  /** @type {Scene | undefined} */
  #scene;
  #sceneOver = new AbortController();
  /** @type {number | undefined} */
  #device;
  /** @type {number[] | undefined} */
  #here;
  /** @type {string | undefined} The second half of a tap that makes two moves. */
  #nextMove;
  /** The last entry that the room has told of. */
  #heardAt = 0;
  #isLeaving = false;
  /** This device has no place here any more. */
  #isGone = false;
  /** @type {(refusal?: Refusal) => void} */
  #arrive = () => {};

  /**
   * @param {Visit} visit
   * @param {KeptGame} game
   */
  constructor(visit, game) {
    this.#visit = visit;
    this.#game = game;
    /** @type {Promise<void>} Settles when the first scene is up. */
    this.entered = new Promise((resolve, reject) => {
      this.#arrive = (refusal) => (refusal ? reject(refusal) : resolve());
    });
    this.#link = connect(game, this, visit.signal);
    watchFamily(() => this.#redraw(), visit.signal);
    visit.signal.addEventListener("abort", () => {
      this.#sceneOver.abort();
      this.#arrive();
      hush();
    });
  }

  // What the link tells.

  /** @param {Update} update */
  onUpdate(update) {
    this.#heardAt = update.at;
    const next = this.#nextMove;
    this.#nextMove = undefined;
    if (update.protocol) this.#device = update.device;
    else if (next && update.legal.includes(next)) this.#link.send({ type: "move", move: next });
    this.#playback.add(update);
  }

  /** @param {number[]} devices */
  onPresence(devices) {
    const isNews = String(devices) !== String(this.#here);
    this.#here = devices;
    if (isNews) this.#redraw();
  }

  onLost() {
    this.#offer();
    if (this.#isLeaving) this.#visit.go({ name: "home" });
  }

  /**
   * @param {string} code
   * @param {boolean} isFinal
   */
  async onRefusal(code, isFinal) {
    // A room that cannot be read today may be mended tomorrow.
    this.#isGone ||= isFinal && code !== "unreadable";
    if (this.#isGone) forgetGame(this.#game);
    if (isFinal && !this.#scene) return this.#arrive(new Refusal(code));
    // The link goes on trying, under its sign of waiting.
    if (code === "unreadable") return;
    if (isFinal) await this.#visit.go({ name: "home" });
    if (!this.#isLeaving) apologise(code);
  }

  // What the playback shows.

  /** @param {Step} step */
  async act(step) {
    await this.#scene?.act?.(step);
  }

  /**
   * @param {View} view
   * @param {boolean} isFresh
   */
  show(view, isFresh) {
    if (this.#visit.signal.aborted) return;
    this.#game = seated(this.#game, view.seats, this.#device);
    const Kind = !view.started ? Lobby : view.over ? End : Game;
    if (this.#scene instanceof Kind && !isFresh) return this.#redraw();
    this.#sceneOver.abort();
    this.#sceneOver = new AbortController();
    /** @type {Scene} */
    const scene = new Kind(this.#moment(view), this.#wings());
    this.#scene = scene;
    this.#visit.show(scene.element, scene.back?.bind(scene));
    scene.begin();
    // The game is kept as it was before its last move, until its result has been seen.
    this.#keep(this.#game.at, view.over ? undefined : view);
    this.#arrive();
  }

  /** @param {number} at */
  async onShown(at) {
    const { view } = this.#playback;
    if (this.#scene?.verdict) await this.#scene.verdict;
    if (view && view === this.#playback.view) this.#keep(at, view);
  }

  onBusyChange() {
    this.#offer();
  }

  /**
   * @param {View} view
   * @returns {Moment}
   */
  #moment(view) {
    const [device, here] = [this.#device, this.#here];
    const players = playersOf(view.seats, this.#game.people, device, here);
    return { view, players, sightings: this.#playback.sightings, game: this.#game, at: this.#heardAt, device, here };
  }

  /** @returns {Wings} */
  #wings() {
    const send = (/** @type {Command} */ command) => {
      this.#link.send(command);
      this.#offer();
    };
    return {
      signal: this.#sceneOver.signal,
      go: this.#visit.go,
      cheers: el("div", "cheers"),
      send,
      move: (move, next) => {
        this.#nextMove = next;
        send({ type: "move", move });
      },
      // The place is forgotten only once the room has taken it away, so no seat is left without a way back to it.
      leave: () => {
        this.#isLeaving = true;
        if (this.#link.isReady) send({ type: "remove", device: this.#device });
        else this.#visit.go({ name: "home" });
      },
    };
  }

  #redraw() {
    const { view } = this.#playback;
    if (view) this.#scene?.draw(this.#moment(view));
  }

  #offer() {
    if (!this.#visit.signal.aborted) this.#scene?.offer?.(this.#link.isReady ? this.#playback.legal : []);
  }

  /**
   * @param {number} at
   * @param {View | undefined} view
   */
  #keep(at, view) {
    if (this.#visit.signal.aborted || this.#isGone) return;
    // Another tab or device may have begun the next game already.
    const isOver = Boolean(view?.over) && at === this.#heardAt;
    const glance = view ? { ...this.#glanceAt(view), isOver } : this.#game.glance;
    this.#game = { ...this.#game, at, glance };
    keepPlace({ name: "room", game: this.#game });
    // With no other device to begin the next game, a finished one has nothing to come back to.
    if (isOver && !glance?.isShared) forgetGame(this.#game);
    else keepGame(this.#game);
  }

  /** @param {View} view */
  #glanceAt(view) {
    const seats = view.seats.map(({ avatar, bot, device }) => ({
      ...(device === this.#device && this.#game.people.find((person) => person.avatar === avatar)),
      avatar,
      bot,
    }));
    const isBegun = Boolean(view.dice) || [...view.scores, ...view.misses].some(Boolean);
    return { table: view.table, seats, isShared: view.devices.length > 1, isBegun };
  }
}
