import { narrate } from "../../audio/narrator.js";
import { BOTS, describe, nameOf, portrait } from "../../ui/characters.js";
import { picker } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

/**
 * The opponents, to pick one from.
 * @param {string | undefined} chosen
 * @param {(bot: string) => void} onPick
 */
export function botPicker(chosen, onPick) {
  const options = Object.keys(BOTS).map((bot) => ({
    value: bot,
    label: describe({ bot }),
    content: [portrait({ bot }), el("span", "caption", nameOf({ bot }))],
  }));
  return picker(phrase("company.bots"), options, chosen ?? "", (bot) => {
    narrate(`say.meet.${bot}`);
    onPick(bot);
  });
}
