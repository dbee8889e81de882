// When a device has gone: let a bot play its seat, and give the seat back on its return.

import { nameOf } from "../characters.js";
import { action } from "../controls.js";
import { redraw } from "../dom.js";
import { say } from "../words.js";

/** @import { Room } from "../room/room.js" */
/** @import { View } from "../wire.js" */

/**
 * @param {HTMLElement} slot
 * @param {Room} room
 * @param {View} view
 */
export function drawAbsence(slot, { company, connection }, { seats, turn }) {
  const lent = seats.findIndex(({ device, stand_in }) => stand_in && company.isThis(device));
  const people = seats.filter((_, seat) => !company.isBot(seat)).length;
  const isStuck = company.isAway(seats[turn]?.device) && !company.isBot(turn) && people > 1;
  const state = lent >= 0 ? `take-back ${lent}` : isStuck ? `hand-over ${turn}` : "";
  if ((slot.dataset.state ?? "") === state) return;
  slot.dataset.state = state;

  const takeBack = () => connection.send({ type: "take_back", seat: lent });
  const handOver = () => connection.send({ type: "hand_over", seat: turn });
  const offer = say("table.hand-over", { name: nameOf(company.character(turn)) });
  redraw(
    slot,
    lent >= 0
      ? action("take-back", `avatar-${seats[lent]?.avatar ?? 0}`, say("table.take-back"), takeBack, "pill go")
      : isStuck && action("hand-over", "mirror", offer, handOver),
  );
}
