// Giving up a place in a room for good.

import { forgetGame } from "../store/games.js";
import { withinLimit } from "./ask.js";
import { connect } from "./link.js";

/**
 * Between games the room is told, and the seats are freed. In mid-game, or out of reach, the others see the seats as
 * away, and can hand them over and then remove them.
 * @param {import("../store/games.js").KeptGame} game
 */
export async function leaveForGood(game) {
  forgetGame(game);
  const stay = new AbortController();
  const told = new Promise((done) => {
    /** @type {import("./link.js").Listener} */
    const listener = {
      // Only the answer to a hello names the device, and there is another after any command that came too late.
      onUpdate({ view, device }) {
        if (!view || device === undefined) return;
        if (view.started && !view.over) done(undefined);
        else link.send({ type: "remove", device });
      },
      onRefusal: done,
      onPresence() {},
      onLost() {},
    };
    const link = connect(game, listener, stay.signal);
  });
  await withinLimit(told).catch(() => {});
  stay.abort();
}
