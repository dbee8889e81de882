// The routes: which screen is up, and how to get to the next.

import { listenForSound } from "./audio/wake.js";
import { APP, HAS_SERVER } from "./link/app.js";
import { ask, Refusal, withinLimit } from "./link/ask.js";
import { warmEngine } from "./link/engine.js";
import { beginInstall, notePlace } from "./link/install.js";
import { bringToLife } from "./stage/life.js";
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

const LOOK_AGAIN_MS = 5000;

/** @type {{place: Place, left: AbortController, back?: () => void} | undefined} */
let current;
/** @type {typeof current} The screen on its way. The one that is up works until it comes. */
let coming;

/** @param {Place} place */
async function go(place) {
  if (JSON.stringify(coming?.place) === JSON.stringify(place)) return;
  if (!HAS_SERVER && (place.name === "friends" || place.name === "join")) return goToServer(place);
  coming?.left.abort();
  /** @type {NonNullable<typeof current>} */
  const stay = { place, left: new AbortController() };
  const { signal } = stay.left;
  coming = stay;
  notePlace(current?.place.name, place.name);
  if (current && place.name !== "home") catchBack();

  /** @type {Visit["show"]} */
  const show = (screen, back = () => go({ name: "home" })) => {
    if (signal.aborted) return;
    if (current !== stay) {
      current?.left.abort();
      [current, coming] = [stay, undefined];
      keepPlace(place);
      notePlace(place.name);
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
    notePlace(current?.place.name);
    await recover(place, error);
  } finally {
    done();
  }
}

/**
 * A static site has no shared games of its own.
 * @param {Place} place
 */
async function goToServer({ code }) {
  if (!current) await go({ name: "home" });
  if (!APP.server) return;
  if (navigator.onLine) location.assign(`${APP.server}#${code ? `join=${code}` : "friends"}`);
  else apologise("no-network");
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
  if (code === "unloaded") awaitServer(() => reloadAt(place));
  else if (code === "offline") awaitServer(() => go(place));
  else apologise(code, code === "engine" || code === "unfinished" ? () => go(place) : undefined);
  if (!(error instanceof Refusal)) throw error;
}

/** The installed app has every file of its own, so only the server's health tells whether the server is there. */
function isHostUp() {
  const answering = ask(HAS_SERVER ? "healthz" : "manifest.webmanifest", { isQuiet: true });
  return answering.then(Boolean, () => false);
}

/**
 * Say that the server cannot be reached. If it is down, go on as soon as it is back, with no tap.
 * @param {() => unknown} retry
 */
async function awaitServer(retry) {
  apologise("offline", retry);
  const dialog = document.querySelector("dialog");
  if (await isHostUp()) return;
  const look = async () => {
    const isBack = dialog?.open && (await isHostUp());
    if (!dialog?.open) return;
    if (!isBack) return setTimeout(look, LOOK_AGAIN_MS);
    closeDialogs();
    retry();
  };
  setTimeout(look, LOOK_AGAIN_MS);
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
    awaitServer(() => reloadAt(place));
  }
}

/** Close a dialog, give up a wait, or leave the screen. Says whether there was anything to do. */
function stepBack() {
  if (closeDialogs()) return true;
  if (current && coming && coming.place.name !== "home") {
    coming.left.abort();
    coming = undefined;
    notePlace(current.place.name);
    return true;
  }
  const back = current?.back;
  back?.();
  return Boolean(back);
}

/** @returns {Place | undefined} */
function invitation() {
  if (location.hash === "#friends") return { name: "friends" };
  const code = /^#join=(\d{6})$/.exec(location.hash)?.[1];
  // To open an invitation again is to come back, not to take a second seat.
  const game = code && gameWithCode(code);
  return game ? { name: "room", game } : code ? { name: "join", code } : undefined;
}

listenForTaps();
listenForSound();
bringToLife();
listenForBack(stepBack);
beginInstall();
warmEngine();
addEventListener("hashchange", () => go(invitation() ?? { name: "home" }));

const oldGame = rescueOldGames(history.state?.session1);
const before = /** @type {Place | undefined} */ (placeBeforeReload());
go(
  invitation() ??
    (oldGame ? { name: "room", game: oldGame } : before && before.name in SCREENS ? before : { name: "home" }),
);
