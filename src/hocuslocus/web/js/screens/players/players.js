// Who is playing, on which board, and in which way.

import { narrate } from "../../audio/narrator.js";
import { chooseGame, family, seatFamily, watchFamily } from "../../store/family.js";
import { captionedButton, captionedOption, picker } from "../../ui/controls.js";
import { art, el, fill, redraw } from "../../ui/dom.js";
import { FACTS } from "../../ui/facts.js";
import { homeButton, topBar } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";
import { seatsEditor } from "../parts/seats.js";
import { tinyBoard } from "../parts/tiny-board.js";

/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export function open({ go, show, signal }) {
  const boards = el("div");
  const ways = el("div", "ways");
  const about = el("p", "about small");

  const draw = () => {
    const { sizes, size, rules } = family();
    const options = sizes.map((size) => ({
      value: size,
      label: phrase("home.size", { size }),
      content: [board(size)],
    }));
    redraw(
      boards,
      picker(phrase("home.board"), options, size, (size) => chooseGame({ size })),
    );
    const all = FACTS.ways.map((way) => captionedOption(way, art(`rule-${way}`), `rules.${way}`));
    redraw(ways, picker(phrase("home.rules"), all, rules, pickWay));
    fill(about, phrase(`rules.${rules}.about`));
  };
  const pickWay = (/** @type {string} */ rules) => {
    chooseGame({ rules });
    draw();
    narrate(`rules.${rules}.about`);
  };
  const seats = seatsEditor(
    () => family().seats,
    "players",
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
    const seats = family().seats.map((seat) => (seat.bot ? seat : { ...seat, help: seat.help ?? "auto" }));
    go({ name: "room", wish: { seats, size: 4, rules: "no-steal" } });
  };
  const starts = el(
    "div",
    "row",
    captionedButton("little-ones", "little-ones", phrase("home.little"), playLittle),
    captionedButton("play", "play", phrase("home.play"), play, "pill go"),
  );

  draw();
  watchFamily(() => [seats.draw(), draw()], signal);
  show(
    el(
      "div",
      "screen paired players",
      topBar(
        homeButton(() => go({ name: "home" })),
        phrase("home.who"),
      ),
      el("div", "panel", seats.element),
      el("div", "panel game", boards, ways, about),
      starts,
    ),
  );
}

/** @param {number} size */
function board(size) {
  const place = (/** @type {number} */ slot) => (slot + Math.floor(slot / size) * (size === 5 ? 2 : 1)) % size;
  return tinyBoard(Array.from({ length: size * size }, (_, slot) => FACTS.places[place(slot)] ?? null));
}
