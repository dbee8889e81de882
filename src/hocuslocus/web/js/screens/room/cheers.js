// Cheers: a wave, a clap, a laugh and a heart, acted by one's own character on every screen in the room.

import { emote } from "../../stage/puppets.js";
import { settings } from "../../store/settings.js";
import { nameOf, pictureOf, portrait } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { el, fill, group, set } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { settle } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";

/** @import { Player } from "../../play/players.js" */
/** @typedef {import("../../wire.js").Cheer["cheer"]} Cheer */

const CHEERS = /** @type {Cheer[]} */ (FACTS.cheers);
/** One cheer is acted to its end before the next begins. */
const ACT_MS = 1200;
const OPEN_MS = 5000;

/**
 * Its picture is a file, because a game played alone never needs it.
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onTap
 */
function pictureButton(picture, label, onTap) {
  const image = set(el("img", "art"), { src: `art/cheers/${picture}.svg`, alt: "" });
  return set(button("round", onTap, image), { "aria-label": label, title: label });
}

export class Cheers {
  #slot;
  #send;
  /** @type {Player[]} */
  #players = [];
  #handle = pictureButton("bubble", phrase("cheers.title"), () => this.#toggle());
  #fan = group("fan", phrase("cheers.title"));
  #news = set(el("span", "unseen"), { role: "status" });
  #closing = 0;
  /** @type {Set<number | undefined>} The devices whose cheer is being acted. */
  #acting = new Set();

  /**
   * @param {HTMLElement} slot
   * @param {(cheer: Cheer) => void} send
   * @param {AbortSignal} signal
   */
  constructor(slot, send, signal) {
    this.#slot = slot;
    this.#send = send;
    this.#handle.dataset.action = "cheers";
    for (const cheer of CHEERS) {
      const element = pictureButton(cheer, phrase(`cheers.${cheer}`), () => this.#cheer(cheer));
      this.#fan.append(set(element, { "data-cheer": cheer }));
    }
    this.#close();
    // The switch is in a dialog.
    addEventListener("pausechange", () => this.draw(this.#players), { signal });
    addEventListener("click", (event) => event.composedPath().includes(slot) || this.#close(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#close(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#closing));
  }

  /** @param {Player[]} players */
  draw(players) {
    this.#players = players;
    const mayCheer = settings().cheers && players.some(({ isYou }) => isYou);
    if (mayCheer === this.#slot.contains(this.#handle)) return;
    this.#close();
    fill(this.#slot, ...(mayCheer ? [this.#handle, this.#fan, this.#news] : []));
  }

  /**
   * @param {number} device
   * @param {string} name
   */
  hear(device, name) {
    const cheer = CHEERS.find((known) => known === name);
    if (cheer && settings().cheers) this.#act(device, cheer);
  }

  #toggle() {
    if (!this.#fan.hidden) return this.#close();
    this.#fan.hidden = false;
    set(this.#handle, { "aria-expanded": true });
    this.#stayOpen();
  }

  /** It folds away by itself, but not from under a keyboard. */
  #stayOpen() {
    clearTimeout(this.#closing);
    if (!document.querySelector("[data-keyboard]")) this.#closing = setTimeout(() => this.#foldAway(), OPEN_MS);
  }

  /** A finger that was on its way to a cheer must not land on what lay beneath. */
  #foldAway() {
    this.#close();
    settle();
  }

  #close() {
    clearTimeout(this.#closing);
    if (this.#fan.contains(document.activeElement)) this.#handle.focus();
    this.#fan.hidden = true;
    set(this.#handle, { "aria-expanded": false });
  }

  /** @param {Cheer} cheer */
  #cheer(cheer) {
    this.#stayOpen();
    if (this.#act(this.#players.find(({ isYou }) => isYou)?.device, cheer)) this.#send(cheer);
  }

  /**
   * Says whether it was acted.
   * @param {number | undefined} device
   * @param {Cheer} cheer
   */
  #act(device, cheer) {
    const actors = this.#players.filter((player) => !player.bot && player.device === device);
    if (!actors.length || this.#acting.has(device)) return false;
    this.#acting.add(device);
    const sign = set(el("div", "cheering"), { "data-cheered": cheer });
    this.#slot.closest(".screen")?.append(sign);
    for (const [index, actor] of actors.entries()) {
      const shown = [...document.querySelectorAll(`main .portrait.is-${pictureOf(actor)}`)];
      // Someone whom this screen does not show looks in for a moment.
      const faces = shown.length ? shown : [sign.appendChild(portrait(actor))];
      for (const face of faces) emote(face, cheer, { aloud: index === 0 && face === faces[0] });
    }
    fill(this.#news, `${actors.map(nameOf).join(", ")}: ${phrase(`cheers.${cheer}`)}`);
    setTimeout(() => {
      this.#acting.delete(device);
      sign.remove();
    }, ACT_MS);
    return true;
  }
}
