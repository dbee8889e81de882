// How to bring the game to a tablet. On the computer that runs it, a button opens it to the home network.

import { HAS_SERVER } from "../../link/app.js";
import { ask, Refusal } from "../../link/ask.js";
import { invite } from "../../link/door.js";
import { captionedButton } from "../../ui/controls.js";
import { apologise, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";
import { address, qrCode } from "../parts/invitation.js";
import { chapter } from "./chapter.js";

/** @import { Invitation } from "../../wire.js" */

const line = (/** @type {string} */ key, className = "") => el("p", className, phrase(key));
const say = (/** @type {Element[]} */ ...content) => openDialog("tablet", phrase("grown-ups.tablet"), ...content);

/** @param {import("../visit.js").Visit} visit */
export function tabletChapter({ signal }) {
  if (!HAS_SERVER) return undefined;
  return chapter("tablet", "tablet", "grown-ups.tablet", "grown-ups.tablet.about", () => openTablet(signal));
}

/**
 * @param {AbortSignal} signal
 * @param {"open" | "close"} [change] To make to the home network first.
 * @returns {Promise<void>}
 */
async function openTablet(signal, change) {
  const before = document.querySelector("dialog");
  const isWanted = () => !signal.aborted && document.querySelector("dialog") === before;
  try {
    if (change) await ask(`api/home-network/${change}`, { body: {}, signal });
    const invitation = await invite(signal);
    if (isWanted()) show(invitation, (change) => openTablet(signal, change));
  } catch (error) {
    if (!isWanted()) return;
    if (error instanceof Refusal && error.message === "port") say(line("tablet.port"));
    else apologise("offline", () => openTablet(signal, change));
  }
}

/**
 * @param {Partial<Invitation>} invitation
 * @param {(change: "open" | "close") => unknown} press
 */
function show({ url, qr, named, home_network: network }, press) {
  const open = captionedButton("open-network", "tablet", phrase("tablet.open"), () => press("open"), "pill go");
  const close = captionedButton("close-network", "close", phrase("tablet.close"), () => press("close"));
  if (url && qr) {
    const advice = named ? [line("tablet.named", "small"), el("p", "small", el("code", "", named))] : [];
    const beside = el("div", "section", address(url), ...advice, network ? close : line("tablet.install", "small"));
    say(line("tablet.scan"), el("div", "commands", qrCode(qr, url), beside));
  } else if (network === "closed") {
    say(line("tablet.closed"), open, line("tablet.trust", "small"), line("tablet.far", "small"));
  } else if (network === "open") {
    say(line("tablet.lost"), close);
  } else {
    const commands = [el("code", "", "make play LAN=1"), phrase("tablet.or"), el("code", "", "hocus-locus --lan")];
    say(line("tablet.how"), el("p", "commands", ...commands), line("tablet.far", "small"));
  }
}
