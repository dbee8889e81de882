// Bringing children from another device into the family, without mixing anybody up or turning anybody out.

import { FACTS } from "../ui/facts.js";
import { children, family, hasPlayed, idAbroad, isGrownUp, newChild, playedIds, rememberFamily } from "./family.js";

/** @import { Child } from "./family.js" */

/** @type {((guest: Child, child: Child) => boolean)[]} Signs that two are one child, the surest first. */
const SIGNS = [
  (guest, child) => guest.id === idAbroad(child),
  (guest, child) => Boolean(guest.nickname) && guest.nickname === child.nickname,
  (guest, child) => guest.avatar === child.avatar && !(guest.nickname && child.nickname),
];

/**
 * @param {Child[]} guests
 * @returns {string[] | undefined} Each one's id here. With too few pictures for all, there are none and no change.
 */
export function welcome(guests) {
  const known = children();
  /** @type {Map<Child, Child>} Who each guest is here. */
  const selves = new Map();
  const match = (/** @type {(guest: Child, child: Child) => boolean} */ isSame) => {
    for (const guest of guests.filter((guest) => !selves.has(guest))) {
      const self = known.find((child) => ![...selves.values()].includes(child) && isSame(guest, child));
      if (self) selves.set(guest, self);
    }
  };
  const isNobodyYet = (/** @type {Child} */ child) => !hasPlayed(child) && !child.nickname;
  for (const sign of SIGNS) match(sign);
  // On a new device, the first guest takes the seat that was waiting for a child.
  match((_, child) => known.length === 1 && isNobodyYet(child) && !isGrownUp(child));

  const staying = known.filter((child) => !(isNobodyYet(child) && [...selves.values()].includes(child)));
  const everyone = [...staying];
  let { seats } = family();
  const ids = [];
  for (const guest of guests) {
    const self = selves.get(guest);
    if (self && staying.includes(self)) {
      self.nickname ??= guest.nickname;
      ids.push(self.id);
      seats = seats.map((seat) => (seat.id === self.id ? self : seat));
      continue;
    }
    // A guest's own picture comes first, and she takes another guest's only if she must.
    const spare = FACTS.avatars.filter((avatar) => !guests.some((other) => other.avatar === avatar));
    const avatar = [guest.avatar, ...spare, ...FACTS.avatars].find((wish) =>
      everyone.every((it) => it.avatar !== wish),
    );
    if (avatar === undefined) return;
    const isIdTaken = [...known, ...everyone].some((child) => child.id === guest.id && child !== self);
    const child = { ...guest, avatar, id: isIdTaken ? newChild(avatar).id : guest.id };
    everyone.push(child);
    ids.push(child.id);
    if (self) seats = seats.map((seat) => (seat.id === self.id ? child : seat));
  }
  rememberFamily(seats, everyone, [...playedIds(), ...ids]);
  return ids;
}
