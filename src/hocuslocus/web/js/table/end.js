// The end: the piles are counted card by card, the winners crowned and everyone thanked.

import { cardName, pictures } from "../cards.js";
import { nameOf, portrait, spokenName } from "../characters.js";
import { action, iconButton } from "../controls.js";
import { art, el, fill, heading, set, tile, unseen } from "../dom.js";
import { burst, pop } from "../motion.js";
import { play } from "../sound.js";
import { speak } from "../voice.js";
import { say } from "../words.js";
import { bag, pileName } from "./seats.js";

/** @import { Room } from "../room/room.js" */
/** @import { View } from "../wire.js" */

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const SHOWERS = 3;

export class End {
  #headline = set(heading("headline", say("say.count")), { "aria-live": "polite" });
  #thanks = el("p", "thanks");
  #podium = el("div", "podium");
  #finish = () => {};

  /**
   * @param {Room} room
   * @param {View} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
    /** @type {Promise<void>} A rematch from another device waits for this. */
    this.seen = new Promise((resolve) => {
      this.#finish = resolve;
    });

    const isTeam = view.rules === "together";
    const piles = view.piles ?? [];
    this.piles = (isTeam ? [piles.flat()] : piles).map((cards, seat) => {
      const character = room.company.character(seat);
      const count = el("span", "count", "0");
      // Empty places keep the rows from jumping as they fill.
      const shelf = el("span", "shelf", ...cards.map(() => el("span", "won")));
      const face = isTeam ? el("span", "portrait", art("friends")) : portrait(character);
      const label = unseen(pileName(isTeam ? say("table.team") : nameOf(character), cards.length));
      const row = el("li", "pile", label, face, set(count, { "aria-hidden": true }), shelf);
      return { cards, row, face, count, shelf };
    });

    const rematch = () => {
      this.#finish();
      room.connection.send({ type: "rematch" });
    };
    const home = set(iconButton("home", say("button.home"), room.app.home), { "data-action": "home" });
    const again = action("rematch", "again", say("end.again"), rematch, "pill go");
    const list = el("ul", "panel piles", ...this.piles.map(({ row }) => row));
    const result = el("div", "result", this.#podium, this.#headline, this.#thanks);
    this.element = el("div", "screen end", result, list, el("div", "row", home, again));
    this.element.classList.toggle("crowded", this.piles.length > 3);
    this.element.dataset.scene = "end";
  }

  draw() {}

  async begin() {
    const { pace } = this.room;
    speak(say("say.count"));
    const most = Math.max(...this.piles.map(({ cards }) => cards.length));
    for (let number = 0; number < most; number++) {
      await pace.wait("count");
      if (!this.element.isConnected) return;
      this.#count(number);
    }
    await pace.wait("ask");
    if (!this.element.isConnected) return;
    this.#celebrate();
    for (let shower = 0; shower < SHOWERS; shower++) {
      if (this.view.winners?.length) burst(this.#podium, ["star", "heart", "sparkle"], 24, 1.6);
      await pace.wait("cheer");
    }
    this.#finish();
  }

  /** @param {number} number */
  #count(number) {
    fill(this.#podium, set(bag(number + 1), { "aria-hidden": true }));
    play("count", 12 * Math.floor(number / 7) + (MAJOR_SCALE[number % 7] ?? 0));
    for (const { cards, count, shelf } of this.piles) {
      const card = cards[number];
      const both = shelf.children[number];
      if (!card || !both) continue;
      const { object, place } = pictures(card);
      set(fill(both, tile(place, "where"), tile(object, "what")), { role: "img", "aria-label": cardName(card) });
      count.textContent = String(number + 1);
      pop(both);
    }
  }

  #celebrate() {
    const { winners = [], seats, misses, rules } = this.view;
    const { company } = this.room;
    const headline = this.#verdict(winners.map((seat) => spokenName(company.character(seat))));
    const thanks = seats.length === 1 ? say("table.misses", { count: misses[0] ?? 0 }) : say("end.thanks");
    fill(this.#headline, headline);
    fill(this.#thanks, thanks);
    speak(`${headline} ${thanks}`);

    // A team that lost stands there together, too.
    const stars = (winners.length ? winners : [...seats.keys()]).map((seat) => {
      const face = set(portrait(company.character(seat)), { "data-mood": winners.length ? "cheer" : null });
      return el("span", "winner", face, art(winners.length ? "crown" : "heart", "prize"));
    });
    fill(this.#podium, ...stars).style.setProperty("--winners", String(stars.length));
    pop(this.#podium);
    for (const [seat, { row, face }] of this.piles.entries()) {
      const hasWon = rules === "together" ? winners.length > 0 : winners.includes(seat);
      set(face, { "data-mood": "cheer" }).append(art(hasWon ? "crown" : "heart", "prize"));
      row.classList.toggle("best", hasWon);
    }
    play(winners.length ? "win" : "turn");
  }

  /** @param {string[]} names */
  #verdict(names) {
    if (this.view.rules === "together") return say(names.length ? "end.team-won" : "end.team-lost");
    if (this.view.seats.length === 1) return say("end.practice");
    if (names.length === this.view.seats.length) return say("end.all");
    const name = names.reduce((first, second) => say("name.list", { first, second }));
    return say(names.length > 1 ? "end.tie" : "end.winner", { name });
  }
}
