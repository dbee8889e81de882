// The family's attics as a file, to take to another device. docs/attic.md describes the format.

import { FACTS } from "../ui/facts.js";
import { atticOf, isCount, isFriend, isSpot, restoreAttic } from "./attic.js";
import { children, hasPlayed, idAbroad, NICKNAME_LENGTH } from "./family.js";
import { isProgress, progressOf, restoreProgress } from "./journey.js";
import { welcome } from "./welcome.js";

/** @import { Attic } from "./attic.js" */
/** @import { Child } from "./family.js" */
/** @import { Progress } from "./journey.js" */
/** @typedef {Child & Attic & {journey: Progress}} SavedChild */

const FORMAT = "hocus-locus-attics/";
const VERSION = 1;
/** Ten full attics come to a fifth of this. */
export const MOST_KB = 100;
const MOST_GIFTS = 1e6;
const MOST_SPOTS = 100;

/** A file that was not loaded. The message is the cause. */
export class Unloadable extends Error {
  /**
   * @param {"huge" | "unreadable" | "foreign" | "newer" | "broken" | "damaged" | "crowded"} cause
   * @param {string} [where] The part that is damaged.
   */
  constructor(cause, where = "") {
    super(cause);
    this.where = where;
  }
}

/** @type {Record<string, (value: any) => boolean>} */
const FIELDS = {
  id: (id) => typeof id === "string" && /^[\w-]{1,40}$/.test(id),
  avatar: (avatar) => FACTS.avatars.includes(avatar),
  nickname: (name) => name === undefined || (typeof name === "string" && name.length <= 2 * NICKNAME_LENGTH),
  help: (help) => help === undefined || FACTS.helps.includes(help),
  gifts: (gifts) => isCount(gifts) && gifts <= MOST_GIFTS,
  friends: (friends) => Array.isArray(friends) && friends.every(isFriend),
  spots: (spots) =>
    spots?.constructor === Object && Object.keys(spots).length <= MOST_SPOTS && Object.values(spots).every(isSpot),
  journey: isProgress,
};

/** Those who have something to save or to erase. */
export function collectors() {
  return children().filter(hasPlayed);
}

export function saveAttics() {
  const saved = collectors().map((child) => ({
    ...child,
    id: idAbroad(child),
    ...atticOf(child.id),
    journey: progressOf(child.id),
  }));
  return `${JSON.stringify({ format: FORMAT + VERSION, children: saved })}\n`;
}

/**
 * Add a file's attics to those on this device. Nothing is changed unless all of the file is sound.
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether they will outlast the page.
 */
export async function loadAttics(file) {
  const saved = parse(await textOf(file));
  const ids = welcome(saved.map(({ id, avatar, nickname, help }) => ({ id, avatar, nickname, help })));
  if (!ids) throw new Unloadable("crowded");
  const kept = saved.flatMap((child, index) => {
    const id = ids[index] ?? child.id;
    return [restoreAttic(id, child), restoreProgress(id, child.journey)];
  });
  return kept.every(Boolean);
}

/** @param {Blob} file */
async function textOf(file) {
  if (file.size > MOST_KB * 1000) throw new Unloadable("huge");
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Unloadable("unreadable");
  const bytes = new Uint8Array(buffer);
  // Notepad and PowerShell may save it again as UTF-16.
  const encoding = bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notJson(new TextDecoder(encoding).decode(bytes));
  }
}

/** @param {string} text */
function notJson(text) {
  return new Unloadable(text.includes(FORMAT) ? "broken" : "foreign");
}

/**
 * @param {string} text
 * @returns {SavedChild[]}
 */
function parse(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw notJson(text);
  }
  if (typeof file?.format !== "string" || !file.format.startsWith(FORMAT)) throw new Unloadable("foreign");
  const version = Number(file.format.slice(FORMAT.length));
  if (version > VERSION) throw new Unloadable("newer");
  if (version !== VERSION) throw new Unloadable("damaged", "format");

  /** @type {SavedChild[]} */
  const saved = file.children;
  if (!Array.isArray(saved) || !saved.length) throw new Unloadable("damaged", "children");
  for (const [index, child] of saved.entries()) {
    const wrong = Object.entries(FIELDS).find(([field, isSound]) => !isSound(Object(child)[field]))?.[0];
    const twice = () => (saved.slice(0, index).some(({ id }) => id === child.id) ? "id" : undefined);
    const field = wrong ?? twice();
    if (field) throw new Unloadable("damaged", `children[${index}].${field}`);
  }
  // A control character becomes a space.
  const tidy = (name = "") =>
    name
      .normalize("NFC")
      .replace(/[^ -\uffff]/g, " ")
      .trim() || undefined;
  return saved.map((child) => ({ ...child, nickname: tidy(child.nickname) }));
}
