// The way on: the same game again, or the journey's next.

import { countGame, stopNamed } from "../../store/journey.js";
import { captionedButton, iconButton } from "../../ui/controls.js";
import { art, fill } from "../../ui/dom.js";
import { homeButton } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";

/** @import { Moment } from "../room/scene.js" */

/**
 * The stop that a game was played at, unless its room has since been set up for another game.
 * @param {Moment} moment
 */
function stopOf({ game, view }) {
  const stop = stopNamed(game.stop);
  const rivals = view.seats.slice(1).map(({ bot }) => bot ?? "person");
  const isSame = stop?.size === view.size && stop.rules === view.rules && rivals.join() === (stop.friend ?? "");
  return isSame ? stop : undefined;
}

/** @param {Moment} moment The game is over. */
export function countOnJourney(moment) {
  const { game, view, players } = moment;
  const [stop, id] = [stopOf(moment), players[0]?.id];
  if (!stop || !id) return;
  const result = { isWon: view.winners?.includes(0) === true, cards: view.scores[0] ?? 0, misses: view.misses[0] ?? 0 };
  countGame(id, stop.name, `${game.room}/${view.dealt}`, result);
}

/** @param {import("./ending.js").Ending} ending */
export function offerOnward({ moment, wings: { go, send }, slot }) {
  const home = homeButton(() => go({ name: "home" }));
  const again = () => send({ type: "rematch" });
  const stop = stopOf(moment);
  if (!stop) return void fill(slot, home, captionedButton("rematch", "again", phrase("end.again"), again, "pill go"));

  const walkOn = () => go({ name: "journey", about: { from: stop.name, who: moment.players[0]?.id } });
  const onward = iconButton("onward", "journey", phrase("journey.onward"), walkOn, "pill go onward");
  onward.append(art("play"));
  fill(slot, home, iconButton("rematch", "again", phrase("end.again"), again), onward);
}
