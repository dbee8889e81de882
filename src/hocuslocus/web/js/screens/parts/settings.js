// Sound and pace: one tap from home, and from the table.

import { wakeMixer } from "../../audio/mixer.js";
import { findVoice, narrate } from "../../audio/narrator.js";
import { changeSettings, PACES, settings } from "../../store/settings.js";
import { captionedOption, iconButton, picker, toggle } from "../../ui/controls.js";
import { openDialog, section } from "../../ui/dialog.js";
import { art, el } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";

const PACE_PICTURES = ["snail", "hedgehog", "hare", "hand"];

export function settingsButton() {
  return iconButton("settings", "settings", phrase("button.settings"), openSettings);
}

function openSettings() {
  const now = settings();
  const paces = PACES.map((pace, index) => captionedOption(pace, art(PACE_PICTURES[index] ?? ""), `pace.${pace}`));
  const dialog = openDialog(
    "settings",
    phrase("button.settings"),
    el(
      "div",
      "section",
      toggle("sound", phrase("settings.sound"), now.sound, (sound) => {
        changeSettings({ sound });
        wakeMixer();
      }),
      toggle("voice", phrase("settings.voice"), now.voice, (voice) => {
        changeSettings({ voice });
        narrate("title");
      }),
      !findVoice() && el("p", "small", phrase("settings.no-voice")),
      toggle("dice", phrase("settings.auto-roll"), now.autoRoll, (autoRoll) => changeSettings({ autoRoll })),
    ),
    section(
      phrase("settings.pace"),
      picker(phrase("settings.pace"), paces, now.pace, (pace) => changeSettings({ pace })),
    ),
  );
  dialog.className = "long";
}
