// All text comes from assets/messages/LANGUAGE.json.

/** @type {Record<string, string>} Each language's name for itself. */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** @type {Record<string, string>} */
let messages = {};

export function language() {
  return document.documentElement.lang;
}

/**
 * Load the language chosen, or else the browser's.
 * @param {string | null} chosen
 */
export async function loadLanguage(chosen) {
  const wishes = [chosen ?? "", ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
  const code = wishes.find((wish) => Object.hasOwn(LANGUAGES, wish)) ?? "en";
  messages = await (await fetch(`messages/${code}.json`)).json();
  document.documentElement.lang = code;
  document.title = say("title");
}

/** @param {string} key */
export function canSay(key) {
  return Object.hasOwn(messages, key);
}

/**
 * A message with its blanks filled. `{name:이/가}` adds 이 after a final consonant and 가 after a vowel;
 * a third ending, if given, is for a word that is not Hangul.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return (messages[key] ?? key).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, endings = "") => {
    const word = String(values[name]);
    return word + (endings.split("/")[endingOf(word)] ?? "");
  });
}

/** @param {string} word */
function endingOf(word) {
  const syllable = word.charCodeAt(word.length - 1) - 0xac00;
  if (!(syllable >= 0 && syllable < 11172)) return 2;
  // Hangul syllables come in runs of 28, and the first of each run has no final consonant.
  return syllable % 28 === 0 ? 1 : 0;
}
