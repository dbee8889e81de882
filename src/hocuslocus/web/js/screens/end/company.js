// Who has gone, and the way to change the next game.

import { nameOf, portrait } from "../../ui/characters.js";
import { captionedButton } from "../../ui/controls.js";
import { art, el, redraw, set } from "../../ui/dom.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";

/** @param {import("./ending.js").Ending} ending */
export function showCompany({ moment: { view, players, game }, wings, slot }) {
  // Alone, the game is changed at home.
  if (view.devices.length < 2 && !game.code) return;
  const gone = players.filter(({ isAway }) => isAway);
  const isLeftOut = game.people.length > 0 && !players.some(({ isOurs }) => isOurs);
  const state = JSON.stringify([gone, isLeftOut]);
  if (slot.dataset.state === state) return;
  slot.dataset.state = state;

  const faces = gone.map((player) => {
    const face = el("span", "gone", portrait(player), art("asleep", "away"));
    return set(face, { role: "img", "aria-label": phrase("table.away", { label: nameOf(player) }) });
  });
  // This takes every screen back to the lobby.
  const change = () => wings.send({ type: "set_up" });
  const way = captionedButton("arrange", "friends", phrase(isLeftOut ? "lobby.sit" : "lobby.change"), change);
  redraw(slot, ...faces, way);
  spareFromDrumming([...slot.querySelectorAll("button")]);
}
