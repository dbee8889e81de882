// An open room before its game: the invitation, and who has come.

import { invite } from "../../link/door.js";
import { describe, nameOf, nameTag, portrait } from "../../ui/characters.js";
import { button, captionedButton, iconButton } from "../../ui/controls.js";
import { answerButton, closeDialogs, confirmLeaving, openDialog } from "../../ui/dialog.js";
import { art, el, fill, group, redraw, set, unseen } from "../../ui/dom.js";
import { MOST_SEATS } from "../../ui/facts.js";
import { homeButton, topBar } from "../../ui/screen.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { botPicker } from "../parts/bots.js";
import { grownUpsButton } from "../parts/gate.js";
import { address, qrCode } from "../parts/invitation.js";

/** @import { Moment, Wings } from "../room/scene.js" */

export class Lobby {
  #moment;
  #wings;
  #invitation = el("div", "invitation");
  #present = el("div", "panel");
  #news = set(el("div", "unseen"), { role: "status" });

  /**
   * @param {Moment} moment
   * @param {Wings} wings
   */
  constructor(moment, wings) {
    this.#moment = moment;
    this.#wings = wings;
    const code = el("p", "code", (moment.view.code ?? "").replace(/^\d{3}/, "$& "));
    this.element = el(
      "div",
      "screen paired lobby",
      topBar(
        homeButton(() => this.back()),
        phrase("home.friends"),
      ),
      el("div", "panel", el("h2", "", phrase("lobby.code")), code, this.#invitation),
      this.#present,
      this.#news,
    );
  }

  back() {
    confirmLeaving(() => this.#leave());
  }

  begin() {
    this.draw(this.#moment);
    this.#invite();
  }

  async #invite() {
    const { signal, go } = this.#wings;
    const invitation = await invite(signal, this.#moment.view.code).catch(() => undefined);
    if (invitation?.url && invitation.qr) {
      fill(this.#invitation, qrCode(invitation.qr, invitation.url), address(invitation.url));
    } else if (invitation) {
      fill(this.#invitation, el("p", "", phrase("invite.unreachable")), grownUpsButton(go, "pill"));
    } else {
      fill(
        this.#invitation,
        captionedButton("retry", "again", phrase("button.retry"), () => this.#invite()),
      );
    }
    spareFromDrumming([...this.element.querySelectorAll("button")]);
  }

  get #isHost() {
    return this.#moment.device === this.#moment.view.devices[0];
  }

  /** @param {Moment} moment */
  draw(moment) {
    this.#moment = moment;
    const { players, view } = moment;
    const { seats, devices } = view;
    const guests = players.map((player, seat) => {
      const { device } = seats[seat] ?? {};
      // A guest's last player takes the device along, or someone unwanted would stay to watch.
      const isLast = seats.filter((other) => other.device === device).length === 1;
      const who = device !== undefined && isLast && !player.isOurs ? { device } : { seat };
      return this.#guest([portrait(player), nameTag(player)], nameOf(player), device, who);
    });
    const screens = devices
      .filter((device) => !seats.some((seat) => seat.device === device))
      .map((device) => {
        const name = phrase("lobby.screen");
        const content = [el("span", "portrait", art("television", "face")), el("span", "name", name)];
        return this.#guest(content, name, device, { device });
      });
    const addBot = iconButton("add", "plus", phrase("lobby.add-bot"), () => this.#addBot(), "round add");
    const hasPerson = seats.some(({ bot }) => !bot);
    const begin = () => this.#wings.send({ type: "start" });
    const start = captionedButton("start", "play", phrase("lobby.start"), begin, "pill go");
    redraw(
      this.#present,
      el("h2", "", phrase("lobby.here")),
      group("guests", phrase("lobby.here"), ...guests, ...screens, this.#isHost && seats.length < MOST_SEATS && addBot),
      this.#isHost
        ? set(start, { "aria-disabled": !hasPerson })
        : el("p", "waiting", art("firefly"), phrase("lobby.waiting")),
      !hasPerson && el("p", "small", phrase("lobby.need-person")),
    );
    spareFromDrumming([...this.#present.querySelectorAll("button")]);
    const news = players.map(describe).join("; ");
    if (this.#news.textContent !== news) fill(this.#news, news);
  }

  /**
   * @param {HTMLElement[]} content
   * @param {string} name
   * @param {number | undefined} device
   * @param {{seat: number} | {device: number}} who
   */
  #guest(content, name, device, who) {
    const isOwn = device === this.#moment.device;
    const isAway = device !== undefined && !isOwn && this.#moment.here?.includes(device) === false;
    const label = isAway ? phrase("table.away", { label: name }) : name;
    const moon = isAway && art("asleep", "away");
    if (!("seat" in who ? this.#isHost || isOwn : this.#isHost && !isOwn)) {
      return el("span", "guest", ...content, moon, isAway && unseen(label));
    }
    const ask = () => {
      const seats = JSON.stringify(this.#moment.view.seats);
      const remove = () => {
        // The seats may have shifted while the question was up.
        const isSame = "device" in who || seats === JSON.stringify(this.#moment.view.seats);
        if (isSame) this.#wings.send({ type: "remove", ...who });
      };
      const yes = answerButton("remove", "erase", "company.remove", remove, "pill");
      openDialog("question", phrase("lobby.remove", { name }), yes);
    };
    const guest = button("guest", ask, ...content, moon, art("close", "cross"));
    return set(guest, { "aria-label": phrase("lobby.remove", { name: label }) });
  }

  #addBot() {
    const bots = botPicker(undefined, (bot) => {
      closeDialogs();
      this.#wings.send({ type: "add_bot", bot });
    });
    openDialog("friends", phrase("lobby.add-bot"), bots);
  }

  #leave() {
    // A host who is alone keeps the room. Otherwise it passes to the next device.
    if (this.#moment.view.devices.length > 1) this.#wings.leave();
    else this.#wings.go({ name: "home" });
  }
}
