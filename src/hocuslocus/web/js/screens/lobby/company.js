// Changing who plays, between games. A dialog acts on whom it named, wherever she sits by then, or on nobody.

import { narrate } from "../../audio/narrator.js";
import { forTheWire, withoutNames } from "../../link/door.js";
import { children, rememberChild, usualHelp } from "../../store/family.js";
import { nameOf, pictureOf } from "../../ui/characters.js";
import { captionedButton, picker, toggle } from "../../ui/controls.js";
import { answerButton, closeDialogs, openDialog, section } from "../../ui/dialog.js";
import { el, redraw, set } from "../../ui/dom.js";
import { FACTS, MOST_SEATS } from "../../ui/facts.js";
import { phrase } from "../../ui/words.js";
import { botPicker } from "../parts/bots.js";
import { faceOptions, wearersOf } from "../parts/faces.js";
import { nicknameField } from "../parts/seat.js";

/** @import { Command } from "../../link/link.js" */
/** @import { Player } from "../../play/players.js" */
/** @import { Character } from "../../ui/characters.js" */
/** @import { Moment, Wings } from "../room/scene.js" */

export class Company {
  #now;
  #wings;

  /**
   * @param {() => Moment} now
   * @param {Wings} wings
   */
  constructor(now, wings) {
    this.#now = now;
    this.#wings = wings;
  }

  get ours() {
    return this.#now().players.filter(({ isOurs }) => isOurs);
  }

  get isHost() {
    return this.#now().device === this.#now().view.devices[0];
  }

  /** Whether this device may start, add bots and remove others. The first game is the host's, for as long as she is there. */
  get mayLead() {
    const { view, players } = this.#now();
    const isHostHere = players.some((player) => player.device === view.devices[0] && !player.isAway);
    return this.isHost || Boolean(view.played) || !isHostHere;
  }

  /** The devices that are here and only watch. */
  get screens() {
    const { view, here } = this.#now();
    return view.devices.filter(
      (device) => here?.includes(device) && !view.seats.some((seat) => seat.device === device),
    );
  }

  /** Someone of this device who has lost her seat, with a face that is free, if the device has nobody else. */
  get unseated() {
    const { game, players } = this.#now();
    const [person] = game.people;
    if (!person || this.ours.length || players.length >= MOST_SEATS) return undefined;
    const known = children().find(({ id }) => id === person.id) ?? { ...person, help: usualHelp(person) };
    const wearers = wearersOf(this.#freeFaces(), [], known);
    const hers = wearers.filter(({ id }) => id === person.id);
    return hers.find(({ avatar }) => avatar === person.avatar) ?? hers[0] ?? wearers[0];
  }

  /** @param {Character} person */
  sitButton(person) {
    return captionedButton("sit", pictureOf(person), phrase("lobby.sit"), () => this.#seat(person), "pill go");
  }

  /** @param {Player} [but] Her own face counts as free. */
  #freeFaces(but) {
    const others = this.#now().players.filter(({ key }) => key !== but?.key);
    return FACTS.avatars.filter((free) => !others.some(({ avatar }) => avatar === free));
  }

  /**
   * @param {Character} person
   * @param {Command} [first] What makes way for her.
   */
  #seat(person, first) {
    const sit = { type: "sit", players: forTheWire([person]) };
    if (first) this.#wings.send(first, sit);
    else this.#wings.send(sit);
    // Until the room agrees, an old face must still know its child.
    this.#wings.note({ people: withoutNames([person, ...this.ours]) });
  }

  openAdd() {
    const wearers = wearersOf(this.#freeFaces(), this.ours);
    const people = picker(phrase("lobby.add-person"), faceOptions(wearers), -1, (avatar) => {
      closeDialogs();
      this.#seat(wearers.find((wearer) => wearer.avatar === avatar) ?? {});
    });
    const bots = botPicker(undefined, (bot) => {
      closeDialogs();
      this.#wings.send({ type: "add_bot", bot });
    });
    const parts = [section(phrase("lobby.add-person"), people), this.mayLead && section(phrase("lobby.add-bot"), bots)];
    openDialog("friends", phrase("company.add"), ...parts).className = "faces";
  }

  /** @param {number} device */
  openScreen(device) {
    const remove = () => this.#now().view.devices.includes(device) && this.#wings.send({ type: "remove", device });
    const title = phrase("lobby.remove", { name: phrase("lobby.screen") });
    openDialog("television", title, answerButton("remove", "erase", "company.remove", remove, "pill"));
  }

  /**
   * Nothing changes until Done.
   * @param {Player} player
   */
  openSeat(player) {
    /** @type {Character} */
    let chosen = { ...player };
    let isRenamed = false;
    const details = el("div", "details");
    const done = answerButton("done", "check", "button.done", () => this.#change(player, chosen, isRenamed));
    const drawDetails = () => {
      const firefly = toggle("firefly", phrase("help.title"), Boolean(chosen.help), (isOn) => {
        chosen.help = isOn ? (player.help ?? "auto") : undefined;
      });
      const rename = (/** @type {string | undefined} */ nickname) => {
        chosen.nickname = nickname;
        isRenamed = true;
      };
      const name = nicknameField(chosen.nickname, rename, () => done.click());
      redraw(details, !player.bot && set(firefly, { "data-action": "firefly" }), name);
    };
    const others = this.ours.filter(({ key }) => key !== player.key);
    const wearers = wearersOf(this.#freeFaces(player), others, player);
    const pick = (/** @type {number} */ avatar) => {
      const wearer = avatar === player.avatar ? player : wearers.find((wearer) => wearer.avatar === avatar);
      chosen = wearer?.id === chosen.id ? { ...chosen, avatar } : { ...wearer };
      narrate("say.you-are", { who: chosen });
      drawDetails();
    };
    const faces = picker(phrase("company.people"), faceOptions(wearers), player.avatar ?? -1, pick);
    const remove = answerButton("remove", "erase", "company.remove", () => this.#remove(player), "pill");
    const buttons = el("div", "row", this.#mayRemove(player) && remove, done);
    drawDetails();
    const dialog = openDialog(pictureOf(player), nameOf(player), player.isOurs && faces, details, buttons);
    if (player.isOurs) dialog.className = "faces long";
  }

  /** @param {Player} player */
  #mayRemove({ isOurs, bot, isAway }) {
    return isOurs || this.isHost || (this.mayLead && (Boolean(bot) || isAway));
  }

  /** @param {Player} player */
  #seatOf({ key }) {
    return this.#now().players.findIndex((player) => player.key === key);
  }

  /** @param {Player} player */
  #remove(player) {
    const { players, game } = this.#now();
    const seat = this.#seatOf(player);
    const now = players[seat];
    if (!now || !this.#mayRemove(now)) return;
    const { device, isOurs, isAway, avatar } = player;
    // Someone who is away keeps her place in the room. An unwanted guest goes altogether, or would stay to watch.
    const isLast = players.filter((other) => other.device === device).length === 1;
    const isUnwanted = device !== undefined && isLast && !isOurs && !isAway;
    this.#wings.send({ type: "remove", ...(isUnwanted ? { device } : { seat }) });
    if (isOurs && isLast) this.#wings.note({ people: game.people.filter((person) => person.avatar === avatar) });
  }

  /**
   * @param {Player} player
   * @param {Character} chosen
   * @param {boolean} isRenamed
   */
  #change(player, chosen, isRenamed) {
    const seat = this.#seatOf(player);
    if (seat < 0) return;
    const { avatar, help, nickname } = chosen;
    const child = children().find(({ id }) => id === chosen.id);
    // Another tab may have renamed her, so only what was typed here counts.
    if (child && isRenamed) rememberChild({ ...child, nickname });
    const key = player.bot ? player.key : `${player.device} ${avatar}`;
    this.#wings.note({ aliases: { ...this.#now().game.aliases, [key]: child ? undefined : nickname } });

    if (avatar !== player.avatar && this.#freeFaces().includes(avatar ?? -1)) {
      this.#seat(chosen, { type: "remove", seat });
    } else if (help !== player.help) this.#wings.send({ type: "set_help", seat, help: help ?? "off" });
  }
}
