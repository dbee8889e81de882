// An open room before its game: the invitation, and who has come.

import { invite } from "../api.js";
import { describe, nameOf, portrait, SEATS } from "../characters.js";
import { action, button, iconButton } from "../controls.js";
import { apologise, confirmLeaving, openDialog } from "../dialogs/dialog.js";
import { art, el, fill, group, heading, redraw, set, unseen } from "../dom.js";
import { botPicker } from "../home/seats.js";
import { forgetSession } from "../saved.js";
import { say } from "../words.js";
import { address, howToShare, qrCode } from "./invitation.js";

/** @import { Room } from "../room/room.js" */
/** @import { View } from "../wire.js" */

export class Lobby {
  #invitation = el("div", "invitation");
  #present = el("div", "panel");
  #news = set(el("div", "unseen"), { role: "status" });

  /**
   * @param {Room} room
   * @param {View} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
    const leave = iconButton("home", say("button.home"), () => confirmLeaving(() => this.#leave()));
    const code = el("p", "code", (view.code ?? "").replace(/^\d{3}/, "$& "));
    this.element = el(
      "div",
      "screen gathering lobby",
      el("div", "top", set(leave, { "data-action": "home" }), heading("", say("home.friends"))),
      el("div", "panel", el("h2", "", say("lobby.code")), code, this.#invitation),
      this.#present,
      this.#news,
    );
  }

  async begin() {
    this.draw();
    const invitation = await invite(this.view.code).catch(() => apologise("offline"));
    if (invitation?.url && invitation.qr) {
      fill(this.#invitation, qrCode(invitation.qr, invitation.url), address(invitation.url));
    } else if (invitation) fill(this.#invitation, ...howToShare("invite.unreachable"));
  }

  get #isHost() {
    return this.room.company.isThis(this.view.devices[0]);
  }

  draw() {
    const { company, connection } = this.room;
    const { seats, devices } = this.view;
    const characters = seats.map((_, seat) => company.character(seat));
    const players = characters.map((character, seat) => {
      const { device } = seats[seat] ?? {};
      // A guest's last player takes the device along, or someone unwanted would stay to watch.
      const isLast = seats.filter((other) => other.device === device).length === 1;
      const who = device !== undefined && isLast && !company.isThis(device) ? { device } : { seat };
      return this.#guest(portrait(character), nameOf(character), device, who);
    });
    const screens = devices
      .filter((device) => !seats.some((seat) => seat.device === device))
      .map((device) => this.#guest(el("span", "portrait", art("television")), say("lobby.screen"), device, { device }));
    const addBot = iconButton("plus", say("lobby.add-bot"), () => this.#addBot(), "round add");
    const hasPerson = seats.some(({ bot }) => !bot);
    const start = action("start", "play", say("lobby.start"), () => connection.send({ type: "start" }), "pill go");
    redraw(
      this.#present,
      el("h2", "", say("lobby.here")),
      group("guests", say("lobby.here"), ...players, ...screens, this.#isHost && seats.length < SEATS && addBot),
      this.#isHost
        ? set(start, { "aria-disabled": !hasPerson })
        : el("p", "waiting", art("firefly"), say("lobby.waiting")),
      !hasPerson && el("p", "small", say("lobby.need-person")),
    );
    const news = characters.map(describe).join("; ");
    if (this.#news.textContent !== news) fill(this.#news, news);
  }

  /**
   * @param {HTMLElement} picture
   * @param {string} name
   * @param {number | undefined} device
   * @param {{seat: number} | {device: number}} who
   */
  #guest(picture, name, device, who) {
    const { company, connection } = this.room;
    const isAway = company.isAway(device);
    const label = isAway ? say("table.away", { label: name }) : name;
    const content = [picture, isAway && art("asleep", "away"), el("span", "name", name)];
    const isOwn = company.isThis(device);
    if (!("seat" in who ? this.#isHost || isOwn : this.#isHost && !isOwn)) {
      return el("span", "guest", ...content, isAway && unseen(label));
    }
    const ask = () => {
      const remove = () => {
        dialog.close();
        // The seats may have shifted while the question was up.
        if (this.view.seats.length >= count) connection.send({ type: "remove", ...who });
      };
      const count = this.view.seats.length;
      const yes = action("remove", "close", say("company.remove"), remove);
      const dialog = openDialog("question", say("lobby.remove", { name }), yes);
    };
    const guest = button("guest", ask, ...content, art("close", "cross"));
    return set(guest, { "aria-label": say("lobby.remove", { name: label }) });
  }

  #addBot() {
    const bots = botPicker(undefined, (bot) => {
      dialog.close();
      this.room.connection.send({ type: "add_bot", bot });
    });
    const dialog = openDialog("friends", say("lobby.add-bot"), bots);
  }

  #leave() {
    const { company, connection, session, app } = this.room;
    // A host who is alone keeps the room. Otherwise it passes to the next device.
    if (this.view.devices.length > 1) {
      connection.send({ type: "remove", device: company.device });
      forgetSession(session);
    }
    app.home();
  }
}
