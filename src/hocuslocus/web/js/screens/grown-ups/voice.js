// Whose voice the witch has, and what to do when she cannot be heard.

import { findVoice, hasSpeech, mayBeRemote } from "../../audio/device-voice.js";
import { hush, narrate, wakeVoice } from "../../audio/narrator.js";
import { isLanguageRecorded } from "../../audio/recordings.js";
import { changeSettings, settings } from "../../store/settings.js";
import { captionedButton, toggle } from "../../ui/controls.js";
import { openDialog, section } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { phrase } from "../../ui/words.js";
import { chapter } from "./chapter.js";

export function voiceChapter() {
  return chapter("voice", "voice", "grown-ups.voice", "grown-ups.voice.about", openVoice);
}

function openVoice() {
  const line = (/** @type {string} */ key) => el("p", "prose", phrase(key));
  const [isRecorded, hasVoice] = [isLanguageRecorded(), Boolean(findVoice())];
  const listen = () => {
    hush();
    wakeVoice();
    narrate("say.hello");
  };
  const choose = (/** @type {boolean} */ deviceVoice) => {
    changeSettings({ deviceVoice });
    listen();
  };
  const dialog = openDialog(
    "voice",
    phrase("grown-ups.voice"),
    el(
      "div",
      "section",
      line(isRecorded ? "voice.recorded" : "voice.device"),
      !hasVoice && line(hasSpeech() ? "voice.not-installed" : "voice.in-app"),
      hasVoice &&
        (isRecorded || mayBeRemote()) &&
        toggle("tablet", phrase(isRecorded ? "voice.choose" : "voice.nicknames"), settings().deviceVoice, choose),
      hasVoice && line(mayBeRemote() ? "voice.may-be-remote" : "voice.local"),
      (isRecorded || hasVoice) && captionedButton("listen", "sound", phrase("voice.listen"), listen),
    ),
    section(
      phrase("voice.silent"),
      !settings().voice && line("voice.off"),
      line("voice.first-touch"),
      line("voice.silent-mode"),
      hasVoice && mayBeRemote() && line("voice.android"),
    ),
  );
  dialog.className = "long";
}
