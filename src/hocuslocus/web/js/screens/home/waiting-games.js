// The unfinished games, each as a picture of its table, and the family's rooms, each as a house of faces.

import { withNickname } from "../../play/players.js";
import { gamesToContinue, isFamilyRoom } from "../../store/games.js";
import { nameOf, numberTwins } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { art, el, set } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { phrase } from "../../ui/words.js";
import { tinyBoard } from "../parts/tiny-board.js";
import { huddle } from "./huddle.js";

/** @import { KeptGame } from "../../store/games.js" */
/** @import { Visit } from "../visit.js" */

/** @param {KeptGame} game */
export function castOf({ glance, people }) {
  return numberTwins((glance?.seats ?? people).map(withNickname));
}

/** @param {Visit["go"]} go */
export function waitingGames(go) {
  return gamesToContinue().map((game) => {
    const { table = [], rules = "", isOver } = game.glance ?? {};
    const isRoom = isFamilyRoom(game);
    const players = castOf(game);
    const isInPlay = table.length > 0 && !isOver;
    const picture = isInPlay ? tinyBoard(table, Math.sqrt(table.length)) : art(game.code ? "friends" : "dice");
    const badge = isInPlay && (isRoom ? "friends" : FACTS.ways.includes(rules) && `rule-${rules}`);
    const caption = phrase(isRoom ? "home.room" : "home.continue");
    const card = button(
      isRoom ? "waiting-game family-room" : "waiting-game",
      () => go({ name: "room", game }),
      el("span", "glance", picture, badge && el("span", "resume", art(badge))),
      huddle(players),
      el("span", "caption", caption),
    );
    return set(card, { "data-action": "continue", "aria-label": `${caption}: ${players.map(nameOf).join(", ")}` });
  });
}
