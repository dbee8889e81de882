import { invite } from "../api.js";
import { el } from "../dom.js";
import { address, howToShare, qrCode } from "../lobby/invitation.js";
import { say } from "../words.js";
import { apologise, openDialog } from "./dialog.js";

export async function openTablet() {
  const invitation = await invite().catch(() => apologise("offline"));
  if (!invitation || document.querySelector("dialog[open]")) return;
  const { url, qr } = invitation;
  const content =
    url && qr
      ? [el("p", "", say("tablet.scan")), qrCode(qr, url), address(url), el("p", "small", say("tablet.install"))]
      : howToShare("tablet.how");
  openDialog("tablet", say("home.tablet"), ...content);
}
