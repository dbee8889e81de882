// Who has gone, and the way to change the next game.

import { nameOf, pictureOf, portrait } from "../../ui/characters.js";
import { captionedButton } from "../../ui/controls.js";
import { art, redraw, set, unseen } from "../../ui/dom.js";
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

  // This takes every screen back to the lobby.
  const change = () => wings.send({ type: "set_up" });
  const caption = phrase(isLeftOut ? "lobby.sit" : "lobby.change");
  const way = set(captionedButton("arrange", "friends", caption, change), { "aria-label": caption });
  const news = gone.map((player) => phrase("table.away", { label: nameOf(player) })).join("; ");
  redraw(slot, way, set(unseen(news), { role: "status" }));
  spareFromDrumming([way]);

  // Those who have gone fall asleep where they stand, or beside the button if the screen does not show them.
  for (const player of players.filter(({ bot }) => !bot)) {
    const faces = [...(slot.closest(".screen")?.querySelectorAll(`.is-${pictureOf(player)}`) ?? [])];
    if (player.isAway && !faces.length) faces.push(slot.appendChild(portrait(player)));
    for (const face of faces) {
      face.querySelector(".away")?.remove();
      if (face.classList.toggle("has-gone", player.isAway)) face.append(art("asleep", "away"));
    }
  }
}
