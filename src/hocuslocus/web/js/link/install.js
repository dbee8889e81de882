// Getting the whole app onto the device, and taking a new build between games. The other half is sw.js.

import { APP, HAS_ENGINE } from "./app.js";

/**
 * @typedef {object} Install
 * @property {"arriving" | "paused" | "full" | "arrived" | "ready" | "impossible"} stage
 *   Once its files have arrived, it is ready when the engine has started from them.
 * @property {number} share Of the files, from 0 to 1.
 */

const SCOPE = new URL(".", location.href).href;
const AT_TABLE = `hocus-locus at table ${SCOPE}`;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 60_000;

const CAN_INSTALL = HAS_ENGINE && "serviceWorker" in navigator && typeof WebAssembly === "object";
/** How browsers say that this site may store nothing. */
const FORBIDDEN = ["SecurityError", "NotSupportedError"];

/** @type {Install} Of the files alone. */
let now = { stage: CAN_INSTALL ? "arriving" : "impossible", share: 0 };
/** @type {Install["stage"]} What the stage is once they have all arrived. */
let engineStage = "arrived";
const changes = new EventTarget();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isAtHome = false;
/** @type {AbortController | undefined} While this tab is at a table, it holds a lock that keeps updates off. */
let atTable;

/** @param {Partial<Install>} news */
function noteInstall(news) {
  now = { ...now, ...news };
  if (HAS_ENGINE) document.documentElement.dataset.offline = installStage();
  changes.dispatchEvent(new Event("change"));
}

/** @param {boolean} hasStarted */
export function noteEngine(hasStarted) {
  engineStage = hasStarted ? "ready" : "impossible";
  noteInstall({});
}

export function installStage() {
  return now.stage === "arrived" ? engineStage : now.stage;
}

/** The files came from this device, so there is no need to wait while they are counted. */
export function isServedFromDevice() {
  return CAN_INSTALL && navigator.serviceWorker.controller?.scriptURL === `${SCOPE}sw.js`;
}

/**
 * @param {(install: Install) => void} listener Hears how things stand, now and at each change.
 * @param {AbortSignal} [signal]
 */
export function watchInstall(listener, signal) {
  const tell = () => listener({ ...now, stage: installStage() });
  changes.addEventListener("change", tell, { signal });
  tell();
}

/** Waits while files are on their way. One that had stopped is tried again first. */
export async function downloadOver() {
  if (now.stage === "paused") changes.dispatchEvent(new Event("retry"));
  while (now.stage === "arriving" && !isServedFromDevice()) await next(changes, "change");
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/**
 * @param {ServiceWorker} worker
 * @param {string} question
 * @returns {Promise<any>}
 */
function askWorker(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export function beginInstall() {
  noteInstall({});
  if (now.stage !== "arriving") return;
  navigator.serviceWorker.onmessage = ({ data: { build, share, trouble } }) => {
    // The page may see the download stop before it is told why.
    const isAwaited = now.stage === "arriving" || now.stage === "paused";
    if (build === APP.build && isAwaited) noteInstall(trouble ? { stage: trouble } : { share });
  };
  navigator.serviceWorker.addEventListener("controllerchange", followBuild);
  const wake = () => {
    if (document.hidden) return;
    changes.dispatchEvent(new Event("retry"));
    lookForUpdate();
  };
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  install(FIRST_RETRY_MS);
}

/** @param {number} retryAfter */
async function install(retryAfter) {
  noteInstall({ stage: "arriving" });
  const stage = await fetchFiles().catch((error) => (FORBIDDEN.includes(error.name) ? "impossible" : "paused"));
  if (stage === "arrived") return noteInstall({ stage, share: 1 });
  if (now.stage !== "full") noteInstall({ stage });
  if (stage === "impossible") return;
  const retry = () => {
    clearTimeout(timer);
    changes.removeEventListener("retry", retry);
    install(Math.min(2 * retryAfter, LAST_RETRY_MS));
  };
  // Room is made in another app, so a full device is tried again only when this one comes back to the front.
  const timer = setTimeout(() => now.stage === "full" || retry(), retryAfter);
  changes.addEventListener("retry", retry);
}

/** @returns {Promise<Install["stage"]>} */
async function fetchFiles() {
  // Registering again would wait for any update that is on its way.
  const known = await navigator.serviceWorker.getRegistration();
  const isInstalled = known?.scope === SCOPE && known.active;
  registration = isInstalled ? known : await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") await next(worker, "statechange");
  if (worker?.state !== "activated") return "paused";
  await followBuild();
  registration.onupdatefound = awaitUpdate;
  awaitUpdate();
  // A browser may drop files at any time, so each launch counts them.
  const trouble = await askWorker(worker, "fill");
  if (!isInstalled || isOnHomeScreen()) askToKeepStorage();
  return trouble ?? "arrived";
}

/** From here on this page would be served another build's files, so it makes way for that build. */
async function followBuild() {
  const worker = isServedFromDevice() && navigator.serviceWorker.controller;
  if (worker && (await askWorker(worker, "which build")) !== APP.build) location.reload();
}

export function isOnHomeScreen() {
  const isApples = "standalone" in navigator && navigator.standalone === true;
  return isApples || matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches;
}

/** Says whether the browser has promised not to clear it. */
export async function askToKeepStorage() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function lookForUpdate() {
  registration?.update().catch(() => {});
  takeUpdate();
}

function awaitUpdate() {
  registration?.installing?.addEventListener("statechange", takeUpdate);
  takeUpdate();
}

/** Only from home, and only if no other tab is at a table. */
function takeUpdate() {
  if (!isAtHome || !registration?.waiting) return;
  navigator.locks?.request(AT_TABLE, { ifAvailable: true }, (lock) => {
    if (lock && isAtHome) registration?.waiting?.postMessage("take over");
  });
}

/** @param {(string | undefined)[]} places The one that this tab shows, and any that it is on its way to. */
export function notePlace(...places) {
  if (!CAN_INSTALL) return;
  isAtHome = places.every((name) => name === "home");
  if (!places.includes("room")) {
    atTable?.abort();
    atTable = undefined;
  } else if (!atTable) {
    atTable = new AbortController();
    const left = next(atTable.signal, "abort");
    navigator.locks?.request(AT_TABLE, { mode: "shared" }, () => left).then(takeUpdate, () => {});
  }
  takeUpdate();
}
