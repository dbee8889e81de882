// The paper game, as a PDF.

import { picker } from "../../ui/controls.js";
import { openDialog, section } from "../../ui/dialog.js";
import { art, el, set } from "../../ui/dom.js";
import { language, phrase } from "../../ui/words.js";

const USES_LETTER = /-(US|CA|MX|PH)$/i;

export function openPrint() {
  const query = { lang: language(), paper: USES_LETTER.test(navigator.language) ? "letter" : "a4", layout: "duplex" };
  const link = el("a", "pill go", art("print"), el("span", "caption", phrase("print.open")));
  const point = () => set(link, { href: `print.pdf?${new URLSearchParams(query)}`, target: "_blank" });

  /**
   * @param {"paper" | "layout"} name
   * @param {string[]} values
   */
  const choose = (name, values) => {
    const options = values.map((value) => {
      const label = phrase(`print.${value}`);
      return { value, label, content: [el("span", "word", label)] };
    });
    const pick = (/** @type {string} */ value) => {
      query[name] = value;
      point();
    };
    return section(phrase(`print.${name}`), picker(phrase(`print.${name}`), options, query[name], pick));
  };

  openDialog(
    "print",
    phrase("grown-ups.print"),
    el("p", "", phrase("print.about")),
    choose("paper", ["a4", "letter"]),
    choose("layout", ["duplex", "fold"]),
    point(),
  );
}
