// The browser's storage. A key begins with its format's version, so that no release overwrites what another cannot
// read. Nothing is cached, because another tab may write at any time.

const PREFIX = "hocus-locus/";

/** @type {Map<string, string | null>} With storage blocked or full, things last until the page closes. */
const unsaved = new Map();

/**
 * @param {string} key Such as `1/settings`.
 * @returns {any} Null if there is nothing, or nonsense.
 */
export function read(key) {
  try {
    return JSON.parse((unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null erases it.
 * @returns {boolean} Whether it will outlast the page.
 */
export function write(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked: all is in `unsaved`.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Hear what other tabs write.
 * @param {string} start Of the keys to hear about.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watch(start, listener, signal) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX + start)) && listener(), { signal });
  // A page that was put away by Back, or a tab that slept, has heard nothing meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

/**
 * @template T
 * @param {any} value
 * @param {readonly T[]} allowed
 * @param {T} otherwise
 * @returns {T}
 */
export function oneOf(value, allowed, otherwise) {
  return allowed.includes(value) ? value : otherwise;
}

/**
 * @param {any} value
 * @returns {any[]}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : [];
}
