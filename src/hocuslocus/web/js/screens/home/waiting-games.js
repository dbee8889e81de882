// The unfinished games, each as a picture of its table, and the family's rooms, each as a house of faces.

import { withNickname } from "../../play/players.js";
import { gamesToContinue, isFamilyRoom } from "../../store/games.js";
import { nameOf, numberTwins, portrait } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { art, el, set, svg } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { phrase } from "../../ui/words.js";
import { tinyBoard } from "../parts/tiny-board.js";
import { huddle } from "./huddle.js";

/** @import { KeptGame } from "../../store/games.js" */
/** @import { Character } from "../../ui/characters.js" */
/** @import { Visit } from "../visit.js" */

/** @param {KeptGame} game */
export function castOf({ glance, people }) {
  return numberTwins((glance?.seats ?? people).map(withNickname));
}

/** @param {Visit["go"]} go */
export function waitingGames(go) {
  return gamesToContinue().map((game) => {
    const isRoom = isFamilyRoom(game);
    const players = castOf(game);
    const caption = phrase(isRoom ? "home.room" : "home.continue");
    const card = button(
      isRoom ? "waiting-game family-room" : "waiting-game",
      () => go({ name: "room", game }),
      ...(isRoom ? house(game, players) : [glanceAt(game), huddle(players)]),
      el("span", "caption", caption),
    );
    return set(card, { "data-action": "continue", "aria-label": `${caption}: ${players.map(nameOf).join(", ")}` });
  });
}

/**
 * The cards, if a game is under way.
 * @param {KeptGame} game
 */
export function tableOf({ glance }) {
  return glance?.table.length && !glance.isOver ? tinyBoard(glance.table, Math.sqrt(glance.table.length)) : undefined;
}

/** @param {KeptGame} game */
function glanceAt(game) {
  const { rules = "", table = [] } = game.glance ?? {};
  const way = table.length > 0 && FACTS.ways.includes(rules) && `rule-${rules}`;
  const badge = game.stop ? "journey" : way;
  const picture = tableOf(game) ?? art(game.code ? "friends" : "dice");
  return el("span", "glance", picture, badge && el("span", "resume", art(badge)));
}

/**
 * @param {KeptGame} game
 * @param {Character[]} players
 */
function house(game, players) {
  const outline = svg("path", { d: "M2 28Q0 25 4 23L46 2Q50 0 54 2L96 23Q100 25 98 28Z" });
  return [
    svg("svg", { class: "roof", viewBox: "0 0 100 30", "aria-hidden": true }, outline),
    el("span", "attic-window", tableOf(game) ?? art("star")),
    el("span", players.length > 4 ? "household many" : "household", ...players.map(portrait)),
  ];
}
