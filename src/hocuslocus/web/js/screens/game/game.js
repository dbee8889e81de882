// A game in play: the stage, the bar above it, and the help that a waiting child gets.

import { Pace } from "../../play/pace.js";
import { act } from "../../stage/acts.js";
import { Stage } from "../../stage/stage.js";
import { settings } from "../../store/settings.js";
import { confirmLeaving } from "../../ui/dialog.js";
import { el, heading } from "../../ui/dom.js";
import { homeButton } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";
import { settingsButton } from "../parts/settings.js";
import { drawAbsence } from "./absence.js";
import { keepAwake } from "./awake.js";
import { Coach } from "./coach.js";

/** @import { Step } from "../../play/playback.js" */
/** @import { Moment, Wings } from "../room/scene.js" */

const IDLE_MS = 6000;

export class Game {
  #wings;
  #moment;
  #pace;
  #stage;
  #coach;
  #absence = el("div", "absence");
  #idle = 0;
  #isActing = false;

  /**
   * @param {Moment} moment
   * @param {Wings} wings
   */
  constructor(moment, wings) {
    this.#wings = wings;
    this.#moment = moment;
    this.#pace = new Pace(wings.signal);
    const callbacks = { onMove: this.#move.bind(this), onOffers: this.#help.bind(this) };
    this.#stage = new Stage(moment.view, moment.players, callbacks, wings.signal);
    this.#coach = new Coach(this.#stage);

    const middle = el("div", "middle", this.#absence, this.#coach.element, this.#stage.meter);
    const bar = el(
      "div",
      "bar",
      homeButton(() => this.back()),
      middle,
      settingsButton(),
    );
    this.element = this.#stage.element;
    this.element.prepend(heading("unseen", phrase("table.title")), bar);
    wings.signal.addEventListener("abort", () => clearTimeout(this.#idle));
  }

  back() {
    confirmLeaving(() => this.#wings.go({ name: "home" }));
  }

  begin() {
    this.offer([]);
    this.draw(this.#moment);
    this.#stage.board.deal();
    keepAwake(this.#wings.signal);
  }

  /** @param {Moment} moment */
  draw(moment) {
    this.#moment = moment;
    // In mid-act the stage is between two views, and only who is present can have changed.
    this.#stage.draw(this.#isActing ? undefined : moment.view, moment.players);
    if (!this.#isActing) this.#stage.cue();
    drawAbsence(this.#absence, moment, this.#wings.send);
  }

  /** @param {string[]} legal */
  offer(legal) {
    this.#stage.offer(legal);
  }

  /** @param {Step} step */
  async act(step) {
    this.#pace.isHurried = step.isHurried;
    await this.#pace.watched();
    this.#isActing = true;
    await act({ ...step, stage: this.#stage, pace: this.#pace, teachMiss: (card) => this.#coach.teachMiss(card) });
    this.#isActing = this.#pace.isHurried = false;
    this.#coach.notice(step.event);
  }

  /**
   * @param {string} move
   * @param {string} [next]
   */
  #move(move, next) {
    this.#coach.moved();
    this.#wings.move(move, next);
  }

  /** Roll for her, or teach her, and beckon for as long as she waits. */
  #help() {
    clearTimeout(this.#idle);
    const { offers, tray } = this.#stage;
    const rollsItself = settings().autoRoll && offers.has(tray.dice.element);
    this.#coach.teach(rollsItself ? undefined : this.#moment.sightings);
    const beckon = () => {
      this.#stage.beckon();
      this.#idle = setTimeout(beckon, IDLE_MS);
    };
    if (rollsItself) this.#idle = setTimeout(() => this.#move("roll"), this.#pace.ms("ready"));
    else if (offers.size) this.#idle = setTimeout(beckon, IDLE_MS);
  }
}
