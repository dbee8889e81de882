// Who is playing, on which board, and in which way.

import { chooseGame, family, seatFamily, usualHelp, watchFamily } from "../../store/family.js";
import { captionedButton } from "../../ui/controls.js";
import { el, redraw } from "../../ui/dom.js";
import { homeButton, topBar } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";
import { gameChoice } from "../parts/game-choice.js";
import { seatsEditor } from "../parts/seats.js";

/** @import { Visit } from "../visit.js" */

/** With so many, one of them would often end with no card. As a team they have one bag. */
const TEAM = 3;

/** @param {Visit} visit */
export function open({ go, show, signal }) {
  const game = el("div", "panel game");
  const draw = () => redraw(game, ...gameChoice(family(), chooseGame));
  const seats = seatsEditor(
    () => family().seats,
    (seats) => {
      seatFamily(seats);
      draw();
    },
  );

  const play = () => {
    const { seats, size, rules } = family();
    go({ name: "room", wish: { seats, size, rules } });
  };
  const playLittle = () => {
    const seats = family().seats.map((seat) => (seat.bot ? seat : { ...seat, help: seat.help ?? usualHelp(seat) }));
    const rules = seats.filter(({ bot }) => !bot).length >= TEAM ? "together" : "no-steal";
    go({ name: "room", wish: { seats, size: 4, rules } });
  };
  const starts = el(
    "div",
    "row",
    captionedButton("little-ones", "little-ones", phrase("home.little"), playLittle),
    captionedButton("play", "play", phrase("home.play"), play, "pill go"),
  );

  draw();
  watchFamily(() => [seats.draw(), draw()], signal);
  const top = topBar(
    homeButton(() => go({ name: "home" })),
    phrase("home.who"),
  );
  show(el("div", "screen paired players", top, el("div", "panel", seats.element), game, starts));
}
