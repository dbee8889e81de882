// The end: the piles are counted card by card, the winners crowned and everyone thanked.

import { playEffect } from "../../audio/effects.js";
import { narrate, narrateNext } from "../../audio/narrator.js";
import { Pace } from "../../play/pace.js";
import { bothSides, cardName } from "../../ui/cards.js";
import { bag, nameOf, pileName, portrait } from "../../ui/characters.js";
import { art, el, fill, heading, set, unseen } from "../../ui/dom.js";
import { burst, pop } from "../../ui/motion.js";
import { writeSentence } from "../../ui/sentences.js";
import { settle } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { showCompany } from "./company.js";
import { giveTreasures } from "./gift.js";
import { showMemory } from "./memory.js";
import { offerOnward } from "./onward.js";

/** @import { Step } from "../../play/playback.js" */
/** @import { About } from "../../ui/sentences.js" */
/** @import { Moment, Wings } from "../room/scene.js" */

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const SHOWERS = 3;

export class End {
  #moment;
  #view;
  #players;
  #wings;
  #pace;
  #piles;
  #headline = set(heading("headline", phrase("say.count")), { "aria-live": "polite" });
  #thanks = el("p", "thanks");
  #podium = el("div", "podium");
  #gift = el("div", "gift");
  #memory = el("div", "memory");
  #company = el("div", "company");
  #buttons = el("div", "row");
  #isOffered = false;
  #announce = () => {};
  #finish = () => {};
  /** @type {Promise<void>} A rematch from another device waits for this. */
  #finished = new Promise((resolve) => {
    this.#finish = resolve;
  });
  /** @type {Promise<void>} */
  verdict = new Promise((resolve) => {
    this.#announce = resolve;
  });

  /**
   * @param {Moment} moment
   * @param {Wings} wings
   */
  constructor(moment, wings) {
    const { view, players } = moment;
    this.#moment = moment;
    this.#view = view;
    this.#players = players;
    this.#wings = wings;
    this.#pace = new Pace(wings.signal);

    const piles = view.piles ?? [];
    this.#piles = (this.#isTeam ? [piles.flat()] : piles).map((cards, seat) => {
      const player = players[seat] ?? {};
      const count = set(el("span", "count", "0"), { "aria-hidden": true });
      // Empty places keep the rows from jumping as they fill.
      const shelf = el("span", "shelf", ...cards.map(() => el("span", "won")));
      const face = this.#isTeam ? el("span", "portrait", art("friends", "face")) : portrait(player);
      const label = unseen(pileName(this.#isTeam ? phrase("table.team") : nameOf(player), cards.length));
      return { cards, row: el("li", "pile", label, face, count, shelf), face, count, shelf };
    });

    const list = el("ul", "panel piles", ...this.#piles.map(({ row }) => row));
    const result = el("div", "result", this.#podium, this.#headline, this.#thanks);
    result.append(this.#gift, this.#memory, this.#company);
    this.element = el("div", "screen end", result, list, this.#buttons);
    this.element.classList.toggle("crowded", this.#piles.length > 3);
    // Bunting is for a win.
    this.element.dataset.scene = view.winners?.length ? "end" : "table";
  }

  get #isTeam() {
    return this.#view.rules === "together";
  }

  /** @param {Moment} moment */
  draw(moment) {
    this.#moment = moment;
    if (this.#isOffered) showCompany(this.#ending(this.#company));
  }

  /** @param {Step} step */
  async act({ event }) {
    if (event.type === "started") await this.#finished;
  }

  async begin() {
    const pace = this.#pace;
    narrate("say.count");
    const most = Math.max(...this.#piles.map(({ cards }) => cards.length));
    for (let number = 0; number < most; number++) {
      await pace.wait("count");
      this.#count(number);
    }
    await pace.wait("ask");
    this.#showResult();
    giveTreasures(this.#ending(this.#gift));
    showMemory(this.#ending(this.#memory));
    this.#announce();
    for (let shower = 0; shower < SHOWERS; shower++) {
      if (this.#view.winners?.length) burst(this.#podium, ["star", "heart", "sparkle"], 24, 1.6);
      await pace.wait("cheer");
      // Only now, or a finger that was waiting for the dice would sweep the result away.
      if (shower === 0) this.#offerRematch();
    }
    this.#finish();
  }

  /** @param {number} number */
  #count(number) {
    fill(this.#podium, set(bag(number + 1), { "aria-hidden": true }));
    playEffect("count", 12 * Math.floor(number / 7) + (MAJOR_SCALE[number % 7] ?? 0));
    for (const { cards, count, shelf } of this.#piles) {
      const [card, place] = [cards[number], shelf.children[number]];
      if (!card || !place) continue;
      pop(set(fill(place, bothSides(card)), { role: "img", "aria-label": cardName(card) }));
      count.textContent = String(number + 1);
    }
  }

  #showResult() {
    const { winners = [], misses } = this.#view;
    const isWon = winners.length > 0;
    const headline = this.#headlineFor(winners);
    const thanks = this.#players.length === 1 && !this.#isTeam ? "end.misses" : isWon ? "end.thanks" : "end.comfort";
    writeSentence(this.#headline, ...headline);
    writeSentence(this.#thanks, thanks, { count: misses[0] });
    this.#headline.classList.toggle("long", this.#headline.textContent.length > 24);
    narrate(...headline);
    narrateNext(thanks, { count: misses[0] });

    // A team that lost stands there quietly, under the moon.
    const stars = this.#players
      .filter((_, seat) => !isWon || winners.includes(seat))
      .map((player) => set(portrait(player), { "data-mood": isWon ? "cheer" : null }))
      .map((face) => el("span", isWon ? "winner" : "", face, isWon && art("crown", "prize")));
    fill(this.#podium, ...stars, !isWon && art("asleep", "moon"));
    this.#podium.style.setProperty("--winners", String(this.#podium.children.length));
    this.element.classList.add(isWon ? "is-won" : "is-lost");
    pop(this.#podium);
    for (const [seat, { row, face }] of this.#piles.entries()) {
      const hasWon = this.#isTeam ? isWon : winners.includes(seat);
      set(face, { "data-mood": "cheer" }).append(art(hasWon ? "crown" : "heart", "prize"));
      row.classList.toggle("best", hasWon);
    }
    playEffect(isWon ? "win" : "turn");
  }

  /**
   * @param {number[]} winners
   * @returns {[string, About]}
   */
  #headlineFor(winners) {
    const [who, other] = winners.map((seat) => this.#players[seat]);
    if (this.#isTeam) return [who ? "end.team-won" : "end.team-lost", {}];
    if (this.#players.length === 1) return ["end.practice", {}];
    if (winners.length === this.#players.length) return ["end.all", {}];
    // The podium shows who they are.
    if (winners.length > 2) return ["end.many", { count: winners.length }];
    return [other ? "end.tie" : "end.winner", { who, other }];
  }

  /** @param {HTMLElement} slot */
  #ending(slot) {
    /** @type {Wings["send"]} */
    const send = (command) => {
      this.#finish();
      this.#wings.send(command);
    };
    const rows = this.#piles.map(({ row }) => row);
    return { moment: this.#moment, wings: { ...this.#wings, send }, slot, rows };
  }

  #offerRematch() {
    this.#isOffered = true;
    showCompany(this.#ending(this.#company));
    offerOnward(this.#ending(this.#buttons));
    settle();
  }
}
