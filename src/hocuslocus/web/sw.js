// The service worker: it keeps one whole build of the app on the device, and serves nothing else.
// A file is kept under its hash, so a download resumes where it stopped, and an update fetches only what changed.

/** @type {{id: string, files: Record<string, {hash: string, size: number}>}} Filled in by server/offline.py. */
const BUILD = { id: "", files: {} };

const { scope } = self.registration;
const CACHE = `hocus-locus files ${scope}`;
const PAGE = "index.html";
const PATHS = Object.keys(BUILD.files);
const AT_ONCE = 5;
/** For the measure of progress: to ask for a file takes about as long as to receive so many bytes. */
const TOLL = 20_000;
const SILENCE_MS = 30_000;
const KEPT_HEADERS = ["Content-Type", "Content-Security-Policy", "Permissions-Policy", "Referrer-Policy"];

/** The host has gone on to another build. */
class Superseded extends Error {}

const keyOf = (path) => `${new URL(path, scope)}?${BUILD.files[path].hash}`;
const isFull = (error) => error.name === "QuotaExceededError";
const sizeOf = (paths) => paths.reduce((sum, path) => sum + TOLL + BUILD.files[path].size, 0);

async function tell(news) {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) client.postMessage(news);
}

/** A Blob would do, but WebKit keeps those in another process. */
function join(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const chunk of chunks) {
    whole.set(chunk, end);
    end += chunk.length;
  }
  return whole;
}

async function belongs(path, body) {
  // Some hosts add to every page that they serve, so the page is known by the build that it names.
  if (path === PAGE) return new TextDecoder().decode(body).includes(BUILD.id);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(BUILD.files[path].hash);
}

async function download(path, onBytes) {
  const request = new AbortController();
  const giveUp = () => setTimeout(() => request.abort(), SILENCE_MS);
  let timer = giveUp();
  try {
    const options = { cache: "no-cache", priority: "low", signal: request.signal };
    const response = await fetch(path === PAGE ? scope : path, options);
    if (response.status === 404) throw new Superseded(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = giveUp();
      chunks.push(part.value);
      onBytes?.(part.value.length);
    }
    const body = join(chunks);
    if (!(await belongs(path, body))) throw new Superseded(path);
    const headers = new Headers(KEPT_HEADERS.map((name) => [name, response.headers.get(name) ?? ""]));
    // Not every host knows this type, and only with it does a browser keep the compiled code.
    if (path.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
    return new Response(body, { headers });
  } finally {
    clearTimeout(timer);
  }
}

/** Fetch what is missing, and say what stopped it, if anything did. */
async function fill() {
  try {
    const cache = await caches.open(CACHE);
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const missing = PATHS.filter((path) => !kept.has(keyOf(path)));
    const whole = sizeOf(PATHS);
    let [arrived, told] = [whole - sizeOf(missing), 0];
    const count = (bytes) => {
      arrived += bytes;
      if (arrived - told < whole / 100) return;
      told = arrived;
      tell({ build: BUILD.id, share: arrived / whole });
    };
    const queue = [...missing];
    const work = async () => {
      for (let path = queue.shift(); path; path = queue.shift()) {
        await cache.put(keyOf(path), await download(path, count));
        count(TOLL);
      }
    };
    // One failure does not waste the downloads that are under way.
    const errors = [];
    const note = (error) => {
      errors.push(error);
      if (isFull(error)) queue.length = 0;
    };
    await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch(note)));
    if (!errors.some(isFull)) return errors.length ? "paused" : undefined;
    // Part of a build is of no use, and would leave no room to save a game.
    await Promise.all(missing.map((path) => cache.delete(keyOf(path))));
    return "full";
  } catch (error) {
    return isFull(error) ? "full" : "paused";
  }
}

async function install() {
  const trouble = await fill();
  if (!trouble) return;
  await tell({ build: BUILD.id, trouble });
  throw new Error(`The download is incomplete: ${trouble}`);
}

async function activate() {
  const [cache, wanted] = [await caches.open(CACHE), new Set(PATHS.map(keyOf))];
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  // A server that no longer has the runtime sends an empty build, which gives the page back to the network.
  await (PATHS.length ? self.clients.claim() : self.registration.unregister());
}

async function serve(path, request) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  try {
    return kept ?? (await download(path));
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
    // The browser has dropped a file that is no longer to be had. Start afresh, rather than mix two builds.
    await self.registration.unregister();
    return request.mode === "navigate" ? Response.redirect(request.url) : Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.slice(scope.length) || PAGE;
  if (address.startsWith(scope) && Object.hasOwn(BUILD.files, path)) event.respondWith(serve(path, event.request));
});

self.addEventListener("message", (event) => {
  const reply = (answer) => event.ports[0].postMessage(answer);
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "which build") reply(BUILD.id);
  if (event.data === "fill") event.waitUntil(fill().then(reply));
});
