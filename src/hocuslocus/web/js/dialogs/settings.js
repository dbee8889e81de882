import { action, captioned, iconButton, picker, toggle } from "../controls.js";
import { art, el, set } from "../dom.js";
import { changeSettings, PACES, settings } from "../saved.js";
import { wakeSound } from "../sound.js";
import { findVoice, hush, speak } from "../voice.js";
import { LANGUAGES, language, say } from "../words.js";
import { apologise, openDialog, section } from "./dialog.js";
import { openLessons } from "./lessons.js";

/** @import { App } from "../main.js" */

const PACE_PICTURES = ["snail", "hedgehog", "hare", "hand"];

/** @param {App} app */
export function settingsButton(app) {
  const open = () => openSettings(app);
  return set(iconButton("settings", say("button.settings"), open), { "data-action": "settings" });
}

/** @param {App} app */
function openSettings(app) {
  const paces = PACES.map((pace, index) => captioned(pace, art(PACE_PICTURES[index] ?? ""), `pace.${pace}`));
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => ({
    value: lang,
    label: name,
    content: [set(el("span", "word", name), { lang })],
  }));
  const changeLanguage = (/** @type {string} */ language) => {
    changeSettings({ language });
    app.start().catch(() => apologise("offline"));
  };
  const learn = () => {
    dialog.close();
    openLessons();
  };
  const dialog = openDialog(
    "settings",
    say("button.settings"),
    el(
      "div",
      "section",
      toggle("sound", say("settings.sound"), settings.sound, (sound) => {
        changeSettings({ sound });
        wakeSound();
      }),
      toggle("voice", say("settings.voice"), settings.voice, (voice) => {
        changeSettings({ voice });
        hush();
        speak(say("title"));
      }),
      !findVoice() && el("p", "small", say("settings.no-voice")),
      toggle("dice", say("settings.auto-roll"), settings.autoRoll, (autoRoll) => changeSettings({ autoRoll })),
    ),
    section(
      say("settings.pace"),
      picker(say("settings.pace"), paces, settings.pace, (pace) => changeSettings({ pace })),
    ),
    el("div", "row", art("language", "sign"), picker(say("settings.language"), languages, language(), changeLanguage)),
    action("learn", "learn", say("home.learn"), learn),
  );
  dialog.className = "long";
}
