// The grown-ups' page: all that takes reading.

import { changeSettings } from "../../store/settings.js";
import { button, picker } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { art, el, set } from "../../ui/dom.js";
import { homeButton, topBar } from "../../ui/screen.js";
import { LANGUAGES, language, phrase } from "../../ui/words.js";
import { openPrint } from "./print.js";
import { openTablet } from "./tablet.js";

/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit */
export function open({ place, go, show, signal }) {
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => ({
    value: lang,
    label: name,
    content: [set(el("span", "word", name), { lang })],
  }));
  const changeLanguage = (/** @type {string} */ language) => {
    changeSettings({ language });
    go(place);
  };
  const chapters = el(
    "div",
    "chapters",
    chapter("learn", "learn", "grown-ups.rules", "grown-ups.rules.about", () => go({ name: "rules" })),
    chapter("print", "print", "grown-ups.print", "grown-ups.print.about", openPrint),
    chapter("tablet", "tablet", "grown-ups.tablet", "grown-ups.tablet.about", () => openTablet(signal)),
    chapter("privacy", "rule-no-steal", "grown-ups.privacy", "grown-ups.privacy.about", openPrivacy),
    el(
      "div",
      "panel language",
      art("language"),
      picker(phrase("settings.language"), languages, language(), changeLanguage),
    ),
  );
  const top = topBar(
    homeButton(() => go({ name: "home" })),
    phrase("grown-ups.title"),
  );
  show(el("div", "screen for-grown-ups grown-ups", top, chapters));
}

/**
 * @param {string} action
 * @param {string} picture
 * @param {string} title
 * @param {string} about
 * @param {() => unknown} onTap
 */
function chapter(action, picture, title, about, onTap) {
  const words = el("span", "", el("b", "", phrase(title)), el("span", "small", phrase(about)));
  return set(button("panel chapter", onTap, art(picture), words), { "data-action": action });
}

function openPrivacy() {
  const lines = ["privacy.none", "privacy.device", "privacy.server", "privacy.erase"];
  openDialog("rule-no-steal", phrase("grown-ups.privacy"), ...lines.map((key) => el("p", "prose", phrase(key))));
}
