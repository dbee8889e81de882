// Which screen is up: home, joining, or a room.

import { apologise } from "./dialogs/dialog.js";
import { show } from "./dom.js";
import { homeScreen } from "./home/home.js";
import { joinScreen } from "./lobby/join.js";
import { Room } from "./room/room.js";
import { keepInTab, lastSession, settings, tabSession } from "./saved.js";
import { wakeSound } from "./sound.js";
import { wakeVoice } from "./voice.js";
import { loadLanguage } from "./words.js";

/** @import { Session } from "./saved.js" */

/** @type {Room | undefined} */
let room;
let isEntering = false;

export const app = {
  home() {
    room?.leave();
    room = undefined;
    keepInTab(null);
    show(homeScreen(app));
  },

  join(code = "") {
    room?.leave();
    room = undefined;
    show(joinScreen(app, code));
  },

  /**
   * Go into a room. A second tap, while the first is answered, does nothing.
   * @param {() => Session | Promise<Session>} admit
   */
  async enter(admit) {
    if (isEntering) return;
    isEntering = true;
    try {
      const session = await admit();
      room?.leave();
      room = new Room(app, session);
      await room.arrived;
      // After a reload there may be no screen yet to wait on.
      if (!document.querySelector(".screen")) show(homeScreen(app));
    } catch (error) {
      apologise(error instanceof Error ? error.message : "other");
    } finally {
      isEntering = false;
    }
  },

  /** Draw everything afresh, as after a reload. */
  async start() {
    await loadLanguage(settings.language);
    const code = /^#join=(\d{6})$/.exec(location.hash)?.[1];
    const session = room?.session ?? tabSession();
    const last = lastSession();
    // To open an invitation again is to come back, not to take a second seat.
    if (code && last?.code === code) app.enter(() => last);
    else if (code) app.join(code);
    else if (session) app.enter(() => session);
    else app.home();
  },
};

/** @typedef {typeof app} App */

for (const type of ["click", "touchend", "keyup"]) {
  const wake = () => {
    wakeSound();
    wakeVoice();
  };
  addEventListener(type, wake, { capture: true });
}
addEventListener("hashchange", app.start);
await app.start();
