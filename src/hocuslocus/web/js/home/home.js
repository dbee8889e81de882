import { createRoom } from "../api.js";
import { action, picker } from "../controls.js";
import { openLessons } from "../dialogs/lessons.js";
import { openPrint } from "../dialogs/print.js";
import { settingsButton } from "../dialogs/settings.js";
import { openTablet } from "../dialogs/tablet.js";
import { art, el, fill, heading, redraw, svg } from "../dom.js";
import { changeSetup, lastSession, RULES, setup } from "../saved.js";
import { speak } from "../voice.js";
import { say } from "../words.js";
import { seatsEditor } from "./seats.js";

/** @import { App } from "../main.js" */

const CARD_COLOURS = ["#fba6e2", "#de4a38", "#3cb478", "#3052c0", "#ffde55"];

/** @param {App} app */
export function homeScreen(app) {
  const start = (/** @type {object} */ changes) => app.enter(() => createRoom({ ...setup, ...changes }));
  const littleOnes = () => {
    const seats = setup.seats.map((seat) => (seat.bot ? seat : { ...seat, help: seat.help ?? "auto" }));
    start({ seats, size: 4, rules: "no-steal" });
  };
  const host = () => start({ seats: setup.seats.filter(({ bot }) => !bot), open: true });
  const last = lastSession();

  return el(
    "div",
    "screen home",
    heading("title", art("logo"), el("span", "", say("title"))),
    el(
      "div",
      "starts",
      action("little-ones", "little-ones", say("home.little"), littleOnes, "orb little"),
      action("play", "play", say("home.play"), () => start({}), "orb big"),
      last && !last.over
        ? action("continue", "resume", say("home.continue"), () => app.enter(() => last), "orb resume")
        : action("learn", "learn", say("home.learn"), openLessons, "orb"),
    ),
    choices(),
    el(
      "div",
      "more",
      action("host", "friends", say("home.friends"), host, "orb"),
      action("join", "keypad", say("home.join"), () => app.join(), "orb"),
      action("tablet", "tablet", say("home.tablet"), openTablet, "orb"),
      action("print", "print", say("home.print"), openPrint, "orb"),
    ),
    el("div", "corner-button", settingsButton(app)),
  );
}

function choices() {
  const boards = el("div", "boards");
  const drawBoards = () => {
    // On 3 × 3, a third player might never get a turn.
    const sizes = setup.seats.length > 2 ? [4, 5] : [3, 4, 5];
    if (!sizes.includes(setup.size)) changeSetup({ size: 4 });
    const options = sizes.map((size) => ({ value: size, label: say("home.size", { size }), content: [board(size)] }));
    redraw(
      boards,
      picker(say("home.board"), options, setup.size, (size) => changeSetup({ size })),
    );
  };
  drawBoards();

  const about = el("p", "about");
  const explain = () => fill(about, el("b", "", say(`rules.${setup.rules}`)), " ", say(`rules.${setup.rules}.about`));
  const ways = RULES.map((rules) => ({ value: rules, label: say(`rules.${rules}`), content: [art(`rule-${rules}`)] }));
  const pickWay = (/** @type {string} */ rules) => {
    changeSetup({ rules });
    explain();
    speak(say(`rules.${rules}.about`));
  };

  const seats = seatsEditor(setup.seats, "players", (seats) => {
    changeSetup({ seats });
    drawBoards();
  });
  const way = picker(say("home.rules"), ways, setup.rules, pickWay);
  return el("div", "panel choices", seats, el("div", "game", boards, way), explain());
}

/**
 * A tiny table. Its cards keep one size, so that a bigger board looks bigger.
 * @param {number} size
 */
function board(size) {
  const edge = (5 - size) * 10 + 1.5;
  const cards = Array.from({ length: size * size }, (_, slot) => {
    const [row, column] = [Math.floor(slot / size), slot % size];
    const fill = CARD_COLOURS[(column + row * (size === 5 ? 2 : 1)) % size];
    return svg("rect", { x: edge + column * 20, y: edge + row * 20, width: 17, height: 17, rx: 4, fill });
  });
  return svg("svg", { class: "art tiny-board", viewBox: "0 0 100 100", "aria-hidden": true }, ...cards);
}
