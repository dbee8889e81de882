// Home: a few big doors, and the games that are waiting.

import { family, watchFamily } from "../../store/family.js";
import { watchGames } from "../../store/games.js";
import { describe, numberTwins } from "../../ui/characters.js";
import { button, captionedButton } from "../../ui/controls.js";
import { art, el, heading, redraw, set } from "../../ui/dom.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { grownUpsButton } from "../parts/gate.js";
import { settingsButton } from "../parts/settings.js";
import { huddle } from "./huddle.js";
import { waitingGames } from "./waiting-games.js";

/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export function open({ go, show, signal }) {
  const play = () => {
    const { seats, size, rules } = family();
    go({ name: "room", wish: { seats, size, rules } });
  };
  const games = el("div", "games");
  const players = set(
    button("who", () => go({ name: "players" })),
    { "data-action": "players" },
  );
  const screen = el(
    "div",
    "screen home",
    heading("title", art("logo"), el("span", "", phrase("title"))),
    el(
      "div",
      "starts",
      games,
      el("div", "doors", captionedButton("play", "play", phrase("home.play"), play, "orb big")),
    ),
    el(
      "div",
      "more",
      players,
      captionedButton("friends", "friends", phrase("home.friends"), () => go({ name: "friends" }), "orb"),
    ),
    el("div", "corners", grownUpsButton(go, "orb quiet"), settingsButton()),
  );

  const draw = () => {
    redraw(games, ...waitingGames(go));
    screen.dataset.games = String(games.children.length);
    const seats = numberTwins(family().seats);
    redraw(players, huddle(seats), el("span", "caption", phrase("home.who")));
    set(players, { "aria-label": `${phrase("home.who")} ${seats.map(describe).join("; ")}` });
    // A game that another tab has kept moves all the rest.
    spareFromDrumming([...screen.querySelectorAll("button")]);
  };
  draw();
  watchGames(draw, signal);
  watchFamily(draw, signal);
  show(screen);
}
