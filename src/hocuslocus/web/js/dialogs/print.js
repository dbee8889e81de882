import { picker } from "../controls.js";
import { art, el, set } from "../dom.js";
import { language, say } from "../words.js";
import { openDialog, section } from "./dialog.js";

const USES_LETTER = /-(US|CA|MX|PH)$/i;

export function openPrint() {
  const query = { lang: language(), paper: USES_LETTER.test(navigator.language) ? "letter" : "a4", layout: "duplex" };
  const link = el("a", "pill go", art("print"), el("span", "caption", say("print.open")));
  const point = () => set(link, { href: `print.pdf?${new URLSearchParams(query)}`, target: "_blank" });

  /**
   * @param {"paper" | "layout"} name
   * @param {string[]} values
   */
  const choose = (name, values) => {
    const options = values.map((value) => {
      const label = say(`print.${value}`);
      return { value, label, content: [el("span", "word", label)] };
    });
    const pick = (/** @type {string} */ value) => {
      query[name] = value;
      point();
    };
    return section(say(`print.${name}`), picker(say(`print.${name}`), options, query[name], pick));
  };

  openDialog(
    "print",
    say("home.print"),
    el("p", "", say("print.about")),
    choose("paper", ["a4", "letter"]),
    choose("layout", ["duplex", "fold"]),
    point(),
  );
}
