// A voice that takes its time, on the page's clock, and a note of all that the page does with it.
window.voices = [];
window.said = [];
{
  const queue = [];
  let timer = 0;
  const begin = () => {
    const [utterance] = queue;
    if (!utterance) return;
    const { text, voice } = utterance;
    utterance.note = { text, voice: voice.name, start: clock.now(), isCut: false };
    if (text.trim()) said.push(utterance.note);
    utterance.onstart?.();
    if (window.voiceHangs) return;
    const end = () => {
      queue.shift().onend?.();
      begin();
    };
    // About 150 words a minute. A Hangul syllable takes as long as three letters.
    timer = setTimeout(end, 70 * text.trim().replace(/[가-힣]/g, "...").length);
  };
  const speech = {
    getVoices: () => voices,
    get speaking() {
      return queue.length > 0;
    },
    speak(utterance) {
      if (!window.voiceIsLocked && queue.push(utterance) === 1) begin();
    },
    cancel() {
      clearTimeout(timer);
      if (queue[0]) queue[0].note.isCut = true;
      for (const utterance of queue.splice(0)) utterance.onerror?.();
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speech, configurable: true });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}
