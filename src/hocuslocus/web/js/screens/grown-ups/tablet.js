// How to bring the game to a tablet.

import { invite } from "../../link/door.js";
import { apologise, openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";
import { address, qrCode } from "../parts/invitation.js";
import { chapter } from "./chapter.js";

/** @param {import("../visit.js").Visit} visit */
export function tabletChapter({ signal }) {
  return chapter("tablet", "tablet", "grown-ups.tablet", "grown-ups.tablet.about", () => openTablet(signal));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function openTablet(signal) {
  const invitation = await invite(signal).catch(() => undefined);
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  if (!invitation) return apologise("offline", () => openTablet(signal));
  const { url, qr } = invitation;
  const line = (/** @type {string} */ key, className = "") => el("p", className, phrase(key));
  const commands = [el("code", "", "make play LAN=1"), phrase("tablet.or"), el("code", "", "hocus-locus --lan")];
  const content =
    url && qr
      ? [line("tablet.scan"), qrCode(qr, url), address(url), line("tablet.install", "small")]
      : [line("tablet.how"), el("p", "commands", ...commands), line("tablet.far", "small")];
  openDialog("tablet", phrase("grown-ups.tablet"), ...content);
}
