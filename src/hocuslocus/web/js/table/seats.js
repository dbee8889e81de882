// The players round the table, each with a bag that shows its count and nothing else.

import { describe, nameOf, portrait } from "../characters.js";
import { art, el, fill, group, set } from "../dom.js";
import { animate } from "../motion.js";
import { say } from "../words.js";
import { light } from "./board.js";

/** @import { Company } from "../room/company.js" */
/** @import { View } from "../wire.js" */

const MOODS = {
  cheer: ["translateY(0)", "translateY(-16%) rotate(-6deg)", "translateY(0)", "translateY(-9%) rotate(5deg)", "none"],
  sigh: ["none", "translateY(5%) rotate(-7deg)", "translateY(5%) rotate(-7deg)", "none"],
  no: [0, -14, 14, -14, 14, 0].map((turn) => `translateX(${turn / 3}%) rotate(${turn}deg)`),
  think: [0, 9, 9, -7, 0].map((turn) => `rotate(${turn}deg)`),
};

/** @param {number} count */
export function bag(count) {
  return el("span", "bag", art("bag"), el("span", "count", String(count)));
}

/**
 * @param {string} name
 * @param {number} count
 */
export function pileName(name, count) {
  return say(count === 1 ? "table.pile.one" : "table.pile", { name, count });
}

export class Seats {
  /**
   * @param {Company} company
   * @param {View} view
   */
  constructor(company, view) {
    this.company = company;
    const isTeam = view.rules === "together";
    this.seats = view.seats.map((_, seat) => {
      const character = company.character(seat);
      const parts = [portrait(character), !isTeam && bag(0), el("span", "badge"), art("question", "asking")];
      const content = [el("span", "figure", ...parts), el("span", "name", nameOf(character))];
      // A team asks nobody, so its faces are only pictures.
      if (isTeam) return set(el("div", "seat", ...content), { role: "img" });
      return set(el("button", "seat", ...content), { type: "button" });
    });
    const candle = el("span", "candle", el("span", "wax"), el("span", "wick", art("flame")), art("candlestick"));
    this.team = isTeam ? set(el("div", "team", candle, bag(0)), { role: "img" }) : undefined;
    this.element = group("seats", say("home.players"), ...this.seats, this.team);
    this.element.dataset.count = String(this.seats.length + (isTeam ? 2 : 0));
  }

  /**
   * @param {View} view
   * @param {string[]} lit
   */
  draw(view, lit) {
    for (const [index, element] of this.seats.entries()) {
      const { device, stand_in: standIn } = view.seats[index] ?? {};
      const isAway = this.company.isAway(device);
      const count = view.scores[index] ?? 0;
      const name = describe(this.company.character(index));
      let label = this.team ? name : pileName(name, count);
      if (standIn) label = say("table.stand-in", { label, bot: nameOf({ bot: standIn }) });
      else if (isAway) label = say("table.away", { label });
      if (element.dataset.move) label = say("table.ask", { pile: label });
      if (lit.includes(`ask ${index}`)) label = say("table.lit", { label });

      set(element, { "aria-label": label, "aria-current": index === view.turn || null });
      light(element, lit.includes(`ask ${index}`));
      write(element, count);
      const badge = standIn ?? (isAway ? "asleep" : undefined);
      if (element.dataset.badge !== badge) {
        fill(set(element, { "data-badge": badge }).querySelector(".badge") ?? element, badge && art(badge));
      }
    }
    if (this.team) this.#drawTeam(this.team, view);
  }

  /**
   * @param {HTMLElement} team
   * @param {View} view
   */
  #drawTeam(team, { scores, candle: count = 0, candle_length: length = 1 }) {
    const total = scores.reduce((sum, score) => sum + score);
    write(team, total);
    set(team, { "aria-label": `${pileName(say("table.team"), total)}. ${say("table.candle", { count, length })}` });
    team.style.setProperty("--burnt", String(1 - count / length));
    team.classList.toggle("out", count === 0);
  }

  /**
   * The bag that a seat's cards go into.
   * @param {number} seat
   */
  bag(seat) {
    return (this.team ?? this.seats[seat])?.querySelector(".bag") ?? this.element;
  }

  /**
   * @param {number} seat
   * @param {keyof typeof MOODS} mood
   */
  react(seat, mood) {
    const portrait = this.seats[seat]?.querySelector(".portrait");
    if (portrait) set(portrait, { "data-mood": mood });
    animate(portrait?.querySelector(".face"), { transform: MOODS[mood] }, 850);
  }

  calm() {
    for (const portrait of this.element.querySelectorAll("[data-mood]")) set(portrait, { "data-mood": null });
  }
}

/**
 * @param {HTMLElement} owner
 * @param {number} count
 */
function write(owner, count) {
  const number = owner.querySelector(".count");
  if (!number || number.textContent === String(count)) return;
  number.textContent = String(count);
  animate(number.parentElement, { transform: ["scale(1)", "scale(1.3, 0.85)", "scale(0.95, 1.15)", "scale(1)"] }, 380);
}
