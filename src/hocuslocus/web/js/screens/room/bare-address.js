// Safari 26.1 can load the page from a bare IP address, and yet never open a socket to it. A `.local` name works.

import { invite } from "../../link/door.js";
import { answerButton, openDialog } from "../../ui/dialog.js";
import { el, set } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/**
 * Call when a room never answered. Says whether this was the likely cause, and advice was given.
 * @param {import("../visit.js").Visit} visit
 * @param {import("../../store/games.js").KeptGame} game
 */
export async function adviseOnBareAddress({ go, signal }, game) {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  if (!isWebKit || !/^([\d.]+|\[.*\])$/.test(location.hostname)) return false;
  const answer = await invite(signal, game.code).catch(() => undefined);
  if (!answer || signal.aborted) return false;
  await go({ name: "home" });
  const { named } = answer;
  openDialog(
    "asleep",
    phrase("error.title"),
    el("p", "", phrase(named ? "invite.by-name" : "invite.no-name")),
    named && set(el("a", "pill go", named), { href: named }),
    answerButton("retry", "again", "button.retry", () => go({ name: "room", game }), "pill"),
  );
  return true;
}
