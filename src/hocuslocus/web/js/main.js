// The routes: which screen is up, and how to get to the next.

import { listenForSound } from "./audio/wake.js";
import { ask, Refusal, withinLimit } from "./link/ask.js";
import { gameWithCode, rescueOldGames } from "./store/games.js";
import { settings } from "./store/settings.js";
import { apologise, closeDialogs } from "./ui/dialog.js";
import { catchBack, keepPlace, listenForBack, placeBeforeReload } from "./ui/history.js";
import { loadStyles, showScreen } from "./ui/screen.js";
import { listenForTaps } from "./ui/taps.js";
import { showWaiting } from "./ui/waiting.js";
import { bestLanguage, isInUse, useLanguage } from "./ui/words.js";

/** @import { Place, Visit } from "./screens/visit.js" */

/** @type {Record<Place["name"], () => Promise<{open: (visit: Visit) => unknown}>>} */
const SCREENS = {
  home: () => import("./screens/home/home.js"),
  players: () => import("./screens/players/players.js"),
  friends: () => import("./screens/friends/friends.js"),
  join: () => import("./screens/join/join.js"),
  room: () => import("./screens/room/room.js"),
  "grown-ups": () => import("./screens/grown-ups/grown-ups.js"),
  rules: () => import("./screens/rules/rules.js"),
  journey: () => import("./screens/journey/journey.js"),
  attic: () => import("./screens/attic/attic.js"),
  "look-back": () => import("./screens/look-back/look-back.js"),
};

/** @type {{place: Place, left: AbortController, back?: () => void} | undefined} */
let current;
/** @type {typeof current} The screen on its way. The one that is up works until it comes. */
let coming;

/** @param {Place} place */
async function go(place) {
  if (JSON.stringify(coming?.place) === JSON.stringify(place)) return;
  coming?.left.abort();
  /** @type {NonNullable<typeof current>} */
  const stay = { place, left: new AbortController() };
  const { signal } = stay.left;
  coming = stay;
  if (current && place.name !== "home") catchBack();

  /** @type {Visit["show"]} */
  const show = (screen, back = () => go({ name: "home" })) => {
    if (signal.aborted) return;
    if (current !== stay) {
      current?.left.abort();
      [current, coming] = [stay, undefined];
      keepPlace(place);
    }
    stay.back = place.name === "home" ? undefined : back;
    showScreen(screen);
  };

  const done = showWaiting("notice.waiting", signal);
  try {
    const [screen] = await Promise.all([load(place.name), loadLanguage(signal)]);
    if (!signal.aborted) await screen.open({ place, signal, go, show });
  } catch (error) {
    if (signal.aborted) return;
    stay.left.abort();
    coming = undefined;
    await recover(place, error);
  } finally {
    done();
  }
}

/** @param {Place["name"]} name */
async function load(name) {
  const loading = Promise.all([SCREENS[name](), loadStyles(`js/screens/${name}/${name}.css`)]);
  const [screen] = await withinLimit(loading).catch(() => Promise.reject(new Refusal("unloaded")));
  return screen;
}

/** @param {AbortSignal} signal */
async function loadLanguage(signal) {
  const code = bestLanguage(settings().language);
  if (!isInUse(code)) useLanguage(code, await ask(`messages/${code}.json`, { signal }));
}

/**
 * @param {Place} place
 * @param {unknown} error
 */
async function recover(place, error) {
  if (!current && place.name === "home") throw error;
  if (!current) await go({ name: "home" });
  const code = error instanceof Refusal ? error.message : "other";
  if (code === "unloaded") apologise("offline", () => reloadAt(place));
  else apologise(code, code === "offline" ? () => go(place) : undefined);
  if (!(error instanceof Refusal)) throw error;
}

/**
 * A browser never asks twice for a module that failed, so the page starts afresh, once the server answers.
 * @param {Place} place
 */
async function reloadAt(place) {
  try {
    await ask("manifest.webmanifest");
    keepPlace(place);
    location.reload();
  } catch {
    apologise("offline", () => reloadAt(place));
  }
}

/** Close a dialog, give up a wait, or leave the screen. Says whether there was anything to do. */
function stepBack() {
  if (closeDialogs()) return true;
  if (current && coming && coming.place.name !== "home") {
    coming.left.abort();
    coming = undefined;
    return true;
  }
  const back = current?.back;
  back?.();
  return Boolean(back);
}

/** @returns {Place | undefined} */
function invitation() {
  const code = /^#join=(\d{6})$/.exec(location.hash)?.[1];
  // To open an invitation again is to come back, not to take a second seat.
  const game = code && gameWithCode(code);
  return game ? { name: "room", game } : code ? { name: "join", code } : undefined;
}

listenForTaps();
listenForSound();
listenForBack(stepBack);
addEventListener("hashchange", () => go(invitation() ?? { name: "home" }));

const oldGame = rescueOldGames(history.state?.session1);
const before = /** @type {Place | undefined} */ (placeBeforeReload());
go(
  invitation() ??
    (oldGame ? { name: "room", game: oldGame } : before && before.name in SCREENS ? before : { name: "home" }),
);
