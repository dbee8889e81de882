// The way on: the same game again, or the journey's next.

import { captionedButton } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";
import { homeButton } from "../../ui/screen.js";
import { phrase } from "../../ui/words.js";

/** @param {import("./ending.js").Ending} ending */
export function offerOnward({ wings: { go, send }, slot }) {
  fill(
    slot,
    homeButton(() => go({ name: "home" })),
    captionedButton("rematch", "again", phrase("end.again"), () => send({ type: "rematch" }), "pill go"),
  );
}
