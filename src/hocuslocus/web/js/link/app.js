// What this copy of the page was published with. See server/offline.py.

/**
 * @type {{build?: string, engine?: string, isStatic?: boolean, server?: string}}
 * Without a `build`, it is a server's plain page. A static site may name a `server` for shared games.
 */
export const APP = JSON.parse(document.documentElement.dataset.app || "{}");

export const HAS_SERVER = !APP.isStatic;

/** Nothing can be installed from plain HTTP, and a server that is at hand then does the work. */
export const HAS_ENGINE = Boolean(APP.engine) && (isSecureContext || !HAS_SERVER);

export const CAN_PLAY_TOGETHER = HAS_SERVER || Boolean(APP.server);

/** The name of a room on this device begins so. See device/engine.py. */
export const ON_DEVICE = "device-";

/** @param {{room: string}} game */
export function isOnDevice({ room }) {
  return room.startsWith(ON_DEVICE);
}
