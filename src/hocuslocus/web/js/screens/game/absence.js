// When a device has gone: let a bot play its seat, and give the seat back on its return.

import { nameOf, pictureOf } from "../../ui/characters.js";
import { captionedButton } from "../../ui/controls.js";
import { redraw } from "../../ui/dom.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";

/** @import { Moment, Wings } from "../room/scene.js" */

/**
 * @param {HTMLElement} slot
 * @param {Moment} moment
 * @param {Wings["send"]} send
 */
export function drawAbsence(slot, { view: { turn }, players }, send) {
  const lent = players.findIndex(({ standIn, isOurs }) => standIn && isOurs);
  const mover = players[turn];
  const isStuck = mover?.isAway && !mover.isBot && players.filter(({ isBot }) => !isBot).length > 1;
  const state = lent >= 0 ? `take-back ${lent}` : isStuck ? `hand-over ${turn}` : "";
  if ((slot.dataset.state ?? "") === state) return;
  slot.dataset.state = state;

  const takeBack = () => send({ type: "take_back", seat: lent });
  const handOver = () => send({ type: "hand_over", seat: turn });
  redraw(
    slot,
    lent >= 0
      ? captionedButton("take-back", pictureOf(players[lent] ?? {}), phrase("table.take-back"), takeBack, "pill go")
      : isStuck && captionedButton("hand-over", "mirror", phrase("table.hand-over", { name: nameOf(mover) }), handOver),
  );
  spareFromDrumming([...slot.children]);
}
