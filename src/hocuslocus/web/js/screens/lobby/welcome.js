// The way in for someone new: the room's code, and its link and QR code.

import { invite } from "../../link/door.js";
import { captionedButton } from "../../ui/controls.js";
import { el, fill, redraw } from "../../ui/dom.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { grownUpsButton } from "../parts/gate.js";
import { address, qrCode } from "../parts/invitation.js";

export class Welcome {
  #wings;
  /** @type {string | undefined} */
  #code;
  #digits = el("p", "code");
  #invitation = el("div", "invitation");
  element = el("div", "welcome", el("div", "", el("h2", "", phrase("lobby.code")), this.#digits), this.#invitation);

  /** @param {import("../room/scene.js").Wings} wings */
  constructor(wings) {
    this.#wings = wings;
  }

  /** @param {string | undefined} code */
  show(code) {
    if (code === this.#code) return;
    this.#code = code;
    fill(this.#digits, code?.replace(/^\d{3}/, "$& "));
    fill(this.#invitation);
    this.refresh();
  }

  /** Ask again how others can reach the game. */
  async refresh() {
    const { signal, go } = this.#wings;
    const code = this.#code;
    if (!code) return;
    const answer = await invite(signal, code).catch(() => undefined);
    if (code !== this.#code) return;
    if (answer?.url && answer.qr) {
      redraw(this.#invitation, qrCode(answer.qr, answer.url), address(answer.url));
    } else if (answer) {
      const advice = phrase(answer.home_network === "closed" ? "invite.closed" : "invite.unreachable");
      redraw(this.#invitation, el("p", "", advice), grownUpsButton(go, "pill"));
    } else {
      redraw(
        this.#invitation,
        captionedButton("retry", "again", phrase("button.retry"), () => this.refresh()),
      );
    }
    spareFromDrumming([...this.element.querySelectorAll("button")]);
  }
}
