// The unfinished games, each as a picture of its table and its players.

import { withNickname } from "../../play/players.js";
import { gamesToContinue } from "../../store/games.js";
import { nameOf, numberTwins } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { art, el, set } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";
import { tinyBoard } from "../parts/tiny-board.js";
import { huddle } from "./huddle.js";

/** @import { Visit } from "../visit.js" */

/** @param {Visit["go"]} go */
export function waitingGames(go) {
  return gamesToContinue().map((game) => {
    const { table = [], seats = game.people, isShared = false } = game.glance ?? {};
    const players = numberTwins(seats.map(withNickname));
    const picture = table.length ? tinyBoard(table, Math.sqrt(table.length)) : art(game.code ? "friends" : "dice");
    const card = button(
      "waiting-game",
      () => go({ name: "room", game }),
      el("span", "glance", picture, el("span", "resume", art("play"))),
      huddle(players),
      el("span", "caption", phrase("home.continue")),
      isShared && art("tablet", "shared"),
    );
    const label = `${phrase("home.continue")}: ${players.map(nameOf).join(", ")}`;
    return set(card, { "data-action": "continue", "aria-label": label });
  });
}
