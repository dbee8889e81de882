// Choosing who plays: a row of faces, each of which opens its seat.

import { children, newChild, rememberChild, withOwnPicture } from "../../store/family.js";
import { describe, nameTag, numberTwins, portrait } from "../../ui/characters.js";
import { button, iconButton } from "../../ui/controls.js";
import { group, redraw, set } from "../../ui/dom.js";
import { FACTS, MOST_SEATS } from "../../ui/facts.js";
import { spareFromDrumming } from "../../ui/settle.js";
import { phrase } from "../../ui/words.js";
import { openSeat } from "./seat.js";

/** @import { Character } from "../../ui/characters.js" */

/**
 * @param {() => Character[]} seatsNow Asked at each change, because another tab may have made one too.
 * @param {(seats: Character[]) => void} onChange
 */
export function seatsEditor(seatsNow, onChange) {
  const element = group("guests", phrase("home.players"));

  const add = () => {
    const seats = seatsNow();
    const known = [...children(), ...seats];
    const avatar = FACTS.avatars.find((free) => !known.some(({ avatar }) => avatar === free));
    const resting = children().find(
      (child) => !seats.some(({ id, avatar }) => id === child.id || avatar === child.avatar),
    );
    if (seats.length < MOST_SEATS) onChange([...seats, resting ?? newChild(avatar ?? 0)]);
    draw();
    // The new face is where the plus was.
    spareFromDrumming([...element.children]);
  };

  /** @param {number} index */
  const edit = (index) => {
    const seat = seatsNow()[index] ?? {};
    const others = seatsNow().filter((_, other) => other !== index);
    const mayGo = others.some(({ bot }) => !bot);
    openSeat(seat, others, mayGo, (changed) => {
      const seats = seatsNow();
      // Another tab may have changed the seats while this one was open.
      const now = seat.id ? seats.findIndex(({ id }) => id === seat.id) : seats[index]?.bot === seat.bot ? index : -1;
      const rest = seats.filter((_, other) => other !== now);
      const next = changed?.id ? withOwnPicture(changed) : changed;
      const isSeated = next?.id && rest.some(({ id }) => id === next.id);
      const isNobodyLeft = ![next, ...rest].some((one) => one && !one.bot);
      if (now >= 0 && !isSeated && !isNobodyLeft) {
        seats.splice(now, 1, ...(next ? [next] : []));
        onChange(seats);
      } else if (next?.id) rememberChild(next);
      draw();
    });
  };

  const draw = () => {
    const seats = numberTwins(seatsNow());
    const faces = seats.map((seat, index) => {
      const face = button("guest", () => edit(index), portrait(seat), nameTag(seat));
      return set(face, { "aria-label": phrase("company.change", { name: describe(seat) }), "data-action": "seat" });
    });
    const plus = iconButton("add", "plus", phrase("company.add"), add, "round add");
    redraw(element, ...faces, seats.length < MOST_SEATS && plus);
  };
  draw();
  return { element, draw };
}
