// Clearing away a kept game, or leaving a family's room for good.

import { leaveForGood } from "../../link/leave.js";
import { forgetGame, gamesToContinue, isFamilyRoom } from "../../store/games.js";
import { nameOf, pictureOf } from "../../ui/characters.js";
import { captionedButton } from "../../ui/controls.js";
import { answerButton, openDialog } from "../../ui/dialog.js";
import { art, el, set } from "../../ui/dom.js";
import { language, phrase } from "../../ui/words.js";
import { castOf, tableOf } from "../home/waiting-games.js";
import { chapter } from "./chapter.js";

/** @import { KeptGame } from "../../store/games.js" */

export function keptChapter() {
  return chapter("kept", "resume", "kept.title", "kept.about", openKept);
}

function openKept() {
  const rows = gamesToContinue().map((game) => {
    const day = new Date(game.time ?? 0).toLocaleDateString(language(), { month: "long", day: "numeric" });
    const action = phrase(isFamilyRoom(game) ? "kept.leave" : "kept.discard");
    const discard = captionedButton("discard", "erase", action, () => confirm(game));
    return el(
      "div",
      "kept",
      tableOf(game) ?? art("friends"),
      el("p", "", namesIn(game), el("span", "small", day)),
      set(discard, { "aria-label": `${action}: ${namesIn(game)}, ${day}` }),
    );
  });
  openDialog("resume", phrase("kept.title"), ...rows, !rows.length && el("p", "", phrase("kept.none")));
}

/** @param {KeptGame} game */
function namesIn(game) {
  return castOf(game).map(nameOf).join(", ");
}

/** @param {KeptGame} game */
function confirm(game) {
  const isRoom = isFamilyRoom(game);
  const discard = () => {
    // A room of one's own may still have an invitation out.
    if (game.code) leaveForGood(game);
    else forgetGame(game);
    openKept();
  };
  const keep = answerButton("keep", "back", "kept.keep", openKept);
  const go = answerButton("discard", "erase", isRoom ? "kept.leave" : "kept.discard", discard, "pill");
  const warning = el("p", "", phrase(isRoom ? "kept.leave.warning" : "kept.discard.warning"));
  openDialog(pictureOf(castOf(game)[0] ?? {}), namesIn(game), warning, el("div", "row", keep, go));
}
