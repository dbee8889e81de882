// Each child's treasure for this game.

import { playEffect } from "../../audio/effects.js";
import { narrateNext } from "../../audio/narrator.js";
import { atticOf, give } from "../../store/attic.js";
import { isGrownUp, notePlayed } from "../../store/family.js";
import { nameOf, portrait } from "../../ui/characters.js";
import { art, el, fill, set } from "../../ui/dom.js";
import { after, burst, pop } from "../../ui/motion.js";
import { phrase } from "../../ui/words.js";

/** @import { Player } from "../../play/players.js" */
/** @import { Ending } from "./ending.js" */

/** The result has its moment first. */
const WRAPPED_MS = 1200;

/** @param {Ending} ending */
export function giveTreasures({ moment: { view, players, game }, slot }) {
  // A child keeps collecting even if she takes a grown-up's picture.
  const collectors = players.filter((one) => one.isOurs && (!isGrownUp(one) || atticOf(one.id).gifts));
  if (!collectors.length) return;
  const ids = notePlayed(collectors).map(({ id }) => id);
  const scoreOf = (/** @type {Player} */ player) => view.scores[players.indexOf(player)] ?? 0;
  const gifts = collectors.map((child, index) => {
    const rivals = view.rules === "together" ? [] : players.filter((other) => scoreOf(other) < scoreOf(child));
    const beaten = rivals.flatMap(({ bot }) => bot ?? []);
    const id = ids[index] ?? "";
    const had = atticOf(id).gifts;
    const gift = give(id, `${game.room}/${view.dealt}`, beaten);
    return { child, gift, isNew: gift === had };
  });
  show(slot, gifts);
}

/**
 * @param {HTMLElement} slot
 * @param {{child: Player, gift: number, isNew: boolean}[]} gifts
 */
async function show(slot, gifts) {
  const boxes = gifts.map(() => el("span", "gift-box", art("attic")));
  fill(slot, ...boxes).style.setProperty("--gifts", String(gifts.length));
  // They are in the attic already, so it is no loss if their pictures cannot be had just now.
  const modules = await Promise.all([import("../attic/toy.js"), import("../attic/treasures.js")]).catch(() => {});
  if (!modules || !slot.isConnected) return;
  const [{ toy, pictureFile }, { treasureIn }] = modules;

  for (const [index, { child, gift, isNew }] of gifts.entries()) {
    const { name, stars } = treasureIn(gift);
    const { element, play } = toy(name, stars);
    const label = phrase("attic.gift", { name: nameOf(child), label: element.getAttribute("aria-label") ?? "" });
    set(element, { "data-gift": name, "aria-label": label });
    fill(boxes[index] ?? slot, element, gifts.length > 1 && portrait({ avatar: child.avatar }));
    // One that she has been given before must not look like another.
    if (!isNew) continue;
    element.classList.add("is-wrapped");
    element.append(set(el("img", "wrapping"), { src: pictureFile("present"), alt: "" }));
    const unwrap = () => {
      if (!element.matches(".is-wrapped") || !element.isConnected) return;
      element.classList.remove("is-wrapped");
      pop(element);
      burst(element);
      if (index === 0) playEffect(stars ? "star" : "gift");
    };
    element.addEventListener("click", unwrap);
    after(slot, WRAPPED_MS, () => [unwrap(), gifts.length === 1 && play()]);
  }
  if (gifts.some(({ isNew }) => isNew))
    narrateNext(gifts.every(({ gift }) => treasureIn(gift).stars) ? "say.gift.star" : "say.gift");
}
